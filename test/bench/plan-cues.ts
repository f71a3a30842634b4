import { scaled } from './plan-sounds.ts';

const CUT_AND_PLAY_ONCE = 3;
const CAN_PAN = 4;

/** Returns `{ kind, name, options }` for each cue. At scale 1: 1,415 groups, 1,005 ambients and 298 impulses. */
export function planCues(random, families, scale) {
  const cues = [];
  const add = (kind, name, options = {}) => cues.push({ kind, name, options });
  const byKind = Object.groupBy(families, ({ kind }) => kind);
  const hundredths = (min, max) => Math.round(random.between(min, max) * 100) / 100;

  function addGroup(name, sounds, options = {}) {
    const varied = sounds.length > 1 && !name.startsWith('mus_');
    const permutations = sounds.map((sound) => ({
      sound: sound.name,
      ...(varied && { weight: random.pick([10, 10, 20, 30]), volume: [hundredths(0.8, 1), 1], pitch: [0.95, 1.05] }),
    }));
    const { channels, rate } = sounds[0].copies[0].recording;
    const version = random.pick([4, 6, 6]);
    add('group', name, {
      version,
      channels,
      pitch: rate / 22050,
      preventRepeats: sounds.length > 2,
      permutations,
      ...options,
    });
  }

  for (const { stem, sounds } of [...byKind.dialogue, ...byKind.cutscene, ...byKind.voice]) {
    addGroup(stem, sounds);
    add('ambient', stem, { priority: 3, flags: CUT_AND_PLAY_ONCE });
  }
  for (const { stem, sounds } of byKind.voice.slice(0, scaled(24, scale)))
    addGroup(`fry_${stem}`, sounds, { pitch: 1.14 });
  for (const { stem, sounds } of byKind.music) {
    addGroup(`${stem}_in`, sounds.slice(0, 1));
    addGroup(stem, sounds.slice(1, -1));
    addGroup(`${stem}_out`, sounds.slice(-1));
    add('ambient', stem, { priority: 3, in: `${stem}_in`, out: `${stem}_out` });
  }
  for (const { stem, sounds } of byKind.detail) addGroup(stem, sounds, { volume: hundredths(0.7, 0.9) });
  byKind.atmosphere.forEach(({ stem, sounds, levels }, i, all) => {
    addGroup(stem, sounds, { pitch: hundredths(0.7, 0.95), volume: hundredths(0.8, 1) });
    // A second base comes from the same home level where there is one, so that the game could play the two together.
    const partner = all.find((other) => other.stem !== stem && other.levels[0] === levels[0]) ?? all.at(-1);
    const base2 = i % 4 === 0 ? partner.stem : '';
    add('ambient', stem, { flags: 1, base2, detail: byKind.detail[i].stem, detailSeconds: [2, 3 + random.below(8)] });
  });
  for (const { stem, sounds } of byKind.machine) {
    addGroup(stem, sounds);
    add('ambient', stem, { version: random.pick([4, 5, 6]), flags: CAN_PAN });
  }
  for (const { stem, sounds } of ['footstep', 'door', 'gun', 'hit', 'zap'].flatMap((kind) => byKind[kind])) {
    addGroup(stem, sounds);
    add('impulse', stem, { version: random.pick([3, 4, 5, 6]), distance: [10, 50 + 25 * random.below(8)] });
  }

  const some = (kind, count) =>
    random
      .shuffled(cues.filter((cue) => cue.kind === kind && !/^(atm|c\d)/.test(cue.name)))
      .slice(0, scaled(count, scale));
  for (const { name, options } of some('group', 6)) options.permutations.push({ sound: `${name}_x.aif` });
  for (const { name, options } of some('ambient', 3)) options.out = `${name}_tail`;
  return cues;
}
