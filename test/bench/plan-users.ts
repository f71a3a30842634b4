import * as build from '../fixtures/index.ts';
import { scaled } from './plan-sounds.ts';

const MATERIALS = ['Metal', 'Concrete', 'Carpet', 'Glass', 'Wood', 'Snow', 'Water', 'Gravel', 'Cloth', 'Armour'];
const HURTS = ['light hurt', 'medium hurt', 'heavy hurt', 'death'];
const VOICES = ['taunt', 'alert', 'startle', 'check body', 'pursue', 'cover'];

/**
 * The users of one level. At scale 1 the install has 5,500 animations, of which one in twenty has a sound, 700
 * particles, 280 character classes and 361 impact entries. Names repeat from level to level, as the game's do.
 */
export function planUsers(random, cues, level, scale) {
  const names = (kind, fits) => cues.filter((cue) => cue.kind === kind && fits(cue)).map(({ name }) => name);
  const impulses = names('impulse', ({ name }) => name.length <= 16);
  const voices = names('ambient', ({ name, options }) => options.flags === 3 && !/^c\d/.test(name));
  const loops = names('ambient', ({ name, options }) => options.flags !== 3 && !name.startsWith('mus_'));
  const some = (count, make) => Array.from({ length: scaled(count, scale) }, (_, i) => make(i));
  const nth = (list, i) => list[i % list.length];
  const roles = (list, cuesOf, i) => Object.fromEntries(list.map((role, k) => [role, nth(cuesOf, i * 7 + k)]));

  const animations = (count, prefix) =>
    some(count, (i) => build.animation(`${prefix}move_${i}`, i % 20 === 0 ? { [i % 30]: nth(impulses, i) } : {}));
  if (level > 0) {
    const volumes = some(30, (i) => ({ ambient: random.pick(loops), position: [i * 40, level, -i * 25] }));
    return [
      ...animations(300, `FOE${level % 4}`),
      ...some(20, (i) => {
        const who = (i + level * 3) % scaled(60, scale);
        const sounds = { ...roles(HURTS, impulses, who % 8), ...roles(VOICES, voices, who) };
        return build.character(`fighter_${who}`, sounds);
      }),
      ...some(6, (i) => build.door(`door_${i + level}`, roles(['open', 'close'], impulses, i + level))),
      build.soundVolumes(volumes),
      build.conversations(some(3, (i) => ({ name: `Bystander ${i}`, lines: [random.pick(voices)] }))),
    ];
  }
  const silent = (count) => Array.from({ length: count }, () => ({}));
  return [
    ...animations(1300, 'HERO'),
    ...some(700, (i) => {
      const events = { update: silent(2 + (i % 5)), start: i % 4 === 0 ? [{ impulse: random.pick(impulses) }] : [] };
      return build.particle(`spark_${i}`, { events, variables: i % 4, emitters: i % 3 });
    }),
    ...some(54, (i) =>
      build.moveSounds(
        `Variant${i}`,
        i < 3 ? some(10, (k) => ({ kind: `Move ${k}`, impulse: random.pick(impulses) })) : [],
      ),
    ),
    ...some(12, (i) => build.weapon(`gun_${i}`, { empty: random.pick(impulses) })),
    ...some(4, (i) => build.laser(`laser_${i}`, { active: random.pick(loops), triggered: random.pick(impulses) })),
    ...some(10, (i) => build.turret(`turret_${i}`, { active: random.pick(loops) })),
    build.gameSettings('game_settings', impulses.slice(0, 17)),
    build.impactEffects(
      some(361, (i) => ({
        impact: `Impact_${Math.floor(i / 4)}`,
        material: nth(MATERIALS, i),
        impulse: random.pick(impulses),
      })),
    ),
  ];
}
