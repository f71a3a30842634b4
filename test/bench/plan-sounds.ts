import { CUTSCENE_EFFECTS, LEVEL_TITLES, namesFrom, PATTERNS, SPEAKERS } from './vocabulary.ts';

const LEVELS = [...LEVEL_TITLES.keys()];
const DISTINCT_BYTES = 75e6;

const takes = (count) => Array.from({ length: count }, (_, i) => String(i + 1));

/**
 * A family is the sounds that one cue plays, named by a stem and a suffix each. The rows add up to the CD's 2,380 names
 * and its 6,574 mono, 686 stereo and 126 44.1 kHz copies. `resident` is the share of families that live in level 0.
 */
// prettier-ignore
const KINDS = {
  dialogue:   { families: 620, copies: 760,  seconds: 3.2, shape: 'speech' },
  cutscene:   { families: 160, copies: 240,  seconds: 3,   shape: 'swell' },
  music:      { families: 24,  copies: 470,  seconds: 7.5, shape: 'rhythm', suffixes: ['_in', ...takes(3), '_out'], channels: 2 },
  atmosphere: { families: 40,  copies: 216,  seconds: 9,   shape: 'drone', channels: 2 },
  detail:     { families: 40,  copies: 600,  seconds: 2,   shape: 'swell', suffixes: takes(3) },
  machine:    { families: 60,  copies: 330,  seconds: 4,   shape: 'drone' },
  voice:      { families: 101, copies: 2000, seconds: 1.4, shape: 'speech', suffixes: takes(4), resident: 0.1 },
  footstep:   { families: 80,  copies: 700,  seconds: 0.35, shape: 'hit', suffixes: takes(4), resident: 0.6 },
  door:       { families: 48,  copies: 260,  seconds: 1.3, shape: 'hit' },
  gun:        { families: 55,  copies: 400,  seconds: 1,   shape: 'hit', suffixes: takes(2), resident: 0.4 },
  hit:        { families: 94,  copies: 1200, seconds: 0.7, shape: 'hit', suffixes: takes(3), resident: 0.3 },
  zap:        { families: 21,  copies: 126,  seconds: 0.9, shape: 'hit', suffixes: takes(2), rate: 44100 },
  unused:     { families: 54,  copies: 84,   seconds: 1,   shape: 'hit' },
};

/** A factor on a kind's usual length. */
const LENGTHS = {
  cd: (random) => Math.exp(0.6 * random.normal()),
  mixed: (random) => (random.chance(0.02) ? random.between(10, 25) : 0.15 * Math.exp(1.1 * random.normal())),
};

export const scaled = (count, scale) => Math.max(1, Math.round(count * scale));

/** Returns families: `{ kind, stem, sounds }`, a sound being `{ name, copies: [{ level, recording }] }`. */
export function planSounds(random, { scale, lengths }) {
  const families = Object.keys(KINDS).flatMap((kind) => planKind(random, kind, scale, LENGTHS[lengths]));
  const sounds = families.flatMap((family) => family.sounds);
  fitLengths(sounds, DISTINCT_BYTES * scale);
  plantTwins(random, families, scale);
  return families;
}

function planKind(random, kind, scale, lengthFactor) {
  const {
    families: count,
    copies,
    seconds,
    shape,
    suffixes = [''],
    channels = 1,
    rate = 22050,
    resident = 0,
  } = KINDS[kind];
  const families = stemsOf(random, kind, scaled(count, scale)).map((stem, i, stems) => {
    const home = LEVELS[i % LEVELS.length];
    const levels = i < Math.floor(stems.length * resident) ? [0] : [...new Set([home, ...random.shuffled(LEVELS)])];
    const sounds = suffixes.map((suffix) => {
      const frames = seconds * 22050 * lengthFactor(random);
      const recording = { seed: random.below(2 ** 31), shape, channels, rate, frames };
      return { name: `${stem}${suffix}.aif`, copies: [{ level: levels[0], recording }] };
    });
    return { kind, stem, levels, sounds };
  });

  let missing = scaled(copies, scale) - families.length * suffixes.length;
  const open = random.shuffled(families.filter(({ levels }) => levels.length > 1));
  while (missing > 0 && open.length > 0) {
    // Squaring favours a few families, which end up in nearly every level.
    const index = Math.floor(random.between(0, 1) ** 2 * open.length);
    const { levels, sounds } = open[index];
    for (const { copies } of sounds.slice(0, missing)) copies.push({ ...copies[0], level: levels[copies.length] });
    missing -= sounds.length;
    if (sounds[0].copies.length === levels.length) open.splice(index, 1);
  }
  return families;
}

function stemsOf(random, kind, count) {
  if (PATTERNS[kind]) return namesFrom(random, PATTERNS[kind], count);
  const numbered = (...numbers) => `c${numbers.map((number) => String(number).padStart(2, '0')).join('_')}`;
  return Array.from({ length: count }, (_, i) => {
    const [chapter, line] = [(i % LEVELS.length) + 1, Math.floor(i / LEVELS.length)];
    return kind === 'dialogue'
      ? numbered(chapter, Math.floor(line / 5) + 1, (line % 5) + 1) + random.pick(SPEAKERS)
      : numbered(0, chapter, line + 1) + random.pick(CUTSCENE_EFFECTS);
  });
}

/** Stretches every recording alike, so that they take `bytes` as MS ADPCM. */
function fitLengths(sounds, bytes) {
  const recordings = sounds.map(({ copies }) => copies[0].recording);
  const size = ({ frames, channels, rate }) => frames * channels * (rate / 22050) * (512 / 1012);
  const stretch = bytes / recordings.reduce((sum, recording) => sum + size(recording), 0);
  for (const recording of recordings) {
    recording.frames = Math.round(Math.max(400, Math.min(600 * 22050, recording.frames * stretch)));
  }
}

/** Variants, where a name's last level has another take, and aliases, where an unused name repeats a door. */
function plantTwins(random, families, scale) {
  const soundsOf = (...kinds) => families.filter(({ kind }) => kinds.includes(kind)).flatMap(({ sounds }) => sounds);
  const repeated = soundsOf('door', 'gun', 'voice', 'machine').filter(({ copies }) => copies.length > 1);
  for (const { copies } of random.shuffled(repeated).slice(0, scaled(12, scale))) {
    copies.at(-1).recording = retake(random, copies[0].recording);
  }
  const doors = soundsOf('door');
  for (const [i, { copies }] of soundsOf('unused').slice(0, scaled(10, scale)).entries()) {
    for (const copy of copies) copy.recording = doors[i].copies[0].recording;
  }
}

export const retake = (random, recording) => ({
  ...recording,
  seed: random.below(2 ** 31),
  frames: Math.round(recording.frames * random.between(0.8, 1.2)),
});
