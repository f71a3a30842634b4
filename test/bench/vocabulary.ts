/** Invented names and lines in the game's style. A pattern is a list of word lists; a name takes one word of each. */
const pattern = (...lists) => lists.map((list) => list.split(' '));

export const LEVEL_TITLES = new Map([
  [1, 'Freight Depot'],
  [2, 'Assembly Line'],
  [3, 'Glass Laboratory'],
  [4, 'Night Terminal'],
  [6, 'Cargo Apron'],
  [8, 'Precinct Tower'],
  [9, 'Cooling Works'],
  [10, 'Intake Shafts'],
  [11, 'Records Hall'],
  [12, 'Neon Skyline'],
  [13, 'Sleepwalk'],
  [14, 'Acid Gardens'],
  [18, 'Lockdown'],
  [19, 'Summit Relay'],
]);

export const PATTERNS = {
  music: pattern(
    'mus',
    'chase stealth siege drift pulse ember vertigo rally dusk cipher undertow signal',
    'hi low mid',
  ),
  atmosphere: pattern('atm', 'hangar sewer roof lab lobby tunnel street vault dock plant', 'wind hum rain air night'),
  detail: pattern('atm', 'drip creak clank steam spark rattle gust chirp thud siren', 'far near high low'),
  machine: pattern('fan pump lift crane turbine console alarm conveyor truck reactor', 'big small old', 'lp idle'),
  voice: pattern(
    'kon str tnk nin red cop thg sci civ elt',
    'taunt hurt death alert yell gasp grunt call laugh jump kiai',
  ),
  footstep: pattern('ftstp', 'walk run crouch land slide', 'metal stone wood glass snow grate carpet water', 'lt hv'),
  door: pattern('door', 'blast glass metal slide vault gate hatch lift', 'open close lock unlock jam slam'),
  gun: pattern(
    'pistol rifle smg plasma launcher stream cannon dart rail flare shotgun',
    'fire reload empty shell draw',
  ),
  hit: pattern('kon com nin str', 'punch kick block throw fall swish slam roll', 'lt med hv'),
  zap: pattern('zap arc laser beam shield glass ricochet', 'burst crack sizzle'),
  unused: pattern('old test temp', 'beep boom buzz clang click ding horn ping whoosh', 'a b'),
};

export const SPEAKERS = 'konoko civilian guard pilot doctor captain engineer courier dispatch stranger'.split(' ');
export const CUTSCENE_EFFECTS = 'explosion crash rumble helicopter glassbreak elevator shutter engine'.split(' ');

export const SUBTITLE_WORD = 'generator';

const OPENINGS = [
  'Listen.',
  'Wait!',
  'Keep your voice down.',
  'Copy that.',
  'Not again.',
  'Over here!',
  'I checked twice.',
];
const THINGS = [
  SUBTITLE_WORD,
  'east gate',
  'freight lift',
  'relay',
  'night shift',
  'console',
  'last shuttle',
  'stairwell',
];
const STATES = [
  'has gone quiet',
  'is two floors up',
  'was a decoy',
  'will not last',
  'is our only way out',
  'is wired',
];
const ENDINGS = ['', '', ' Move!', ' Meet me on the roof.', ' Tell no one.', ' We have five minutes.', ' Any ideas?'];

export function subtitleLine(random, speaker) {
  const words = `${random.pick(OPENINGS)} The ${random.pick(THINGS)} ${random.pick(STATES)}.${random.pick(ENDINGS)}`;
  return `${speaker[0].toUpperCase()}${speaker.slice(1)}:  ${words}`;
}

/** `count` different names. Letters tell them apart once the pattern runs out. */
export function namesFrom(random, lists, count) {
  const all = random.shuffled(
    lists.reduce((names, words) => names.flatMap((name) => words.map((word) => `${name}_${word}`))),
  );
  return Array.from({ length: count }, (_, i) => {
    const round = Math.floor(i / all.length);
    return all[i % all.length] + (round ? `_${(round + 9).toString(36)}` : '');
  });
}
