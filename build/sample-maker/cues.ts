import type { AmbientFields, GroupFields, ImpulseFields } from '../../shared/formats/cues.ts';
import type { Game } from './game.ts';
import { mastered } from './synth/master.ts';
import { reseed, type Signal, times } from './synth/signal.ts';

const COMMON = { version: 6, priority: 1, distance: { min: 10, max: 100 }, minOcclusion: 0 };

/** `spread` is how far the pitch may stray from 1, and the volume below it. */
export function group(
  sounds: string[],
  { spread = 0, ...fields }: Partial<GroupFields> & { spread?: number } = {},
): GroupFields {
  const ranges = { volume: { min: 1 - spread, max: 1 }, pitch: { min: 1 - spread, max: 1 + spread } };
  const permutations = sounds.map((name) => ({ sound: `${name}.aif`, weight: 10, ...ranges }));
  const repeats = { preventRepeats: sounds.length > 1, repeatsAssumed: false };
  return { kind: 'group', version: 6, volume: 1, pitch: 1, channels: 1, permutations, ...repeats, ...fields };
}

export function ambient(fields: Partial<AmbientFields>): AmbientFields {
  const flags = { cutOnStop: false, playOnce: false, canPan: false };
  const details = { detail: '', detailRadius: 10, detailInterval: { min: 0, max: 0 } };
  return {
    kind: 'ambient',
    ...COMMON,
    ...flags,
    ...details,
    base1: '',
    base2: '',
    in: '',
    out: '',
    maxPlays: 3,
    ...fields,
  };
}

export function impulse(name: string): ImpulseFields {
  const cone = { coneAngle: { min: 360, max: 360 }, coneAttenuation: 0 };
  return { kind: 'impulse', ...COMMON, ...cone, group: name, threshold: 0, alternate: '', impactVelocity: 0 };
}

export interface Takes {
  levels: number[];
  /** In decibels. */
  peak: number;
  /** Several takes are numbered from 1. */
  count?: number;
}

/** Adds a sound, or several takes of it, and returns their names. */
export function addTakes(
  game: Game,
  stem: string,
  { levels, peak, count = 1 }: Takes,
  make: (take: number) => Signal,
): string[] {
  return times(count, (take) => {
    const name = count === 1 ? stem : `${stem}${take + 1}`;
    reseed(name);
    game.sound(name, levels, mastered(make(take), peak));
    return name;
  });
}

/** Adds the takes with a group and an impulse, which have the same name unless `cue` gives another. */
export function addEffect(
  game: Game,
  name: string,
  options: Takes & { cue?: string },
  make: (take: number) => Signal,
): void {
  const { cue = name, count = 1 } = options;
  game.cue(cue, group(addTakes(game, name, options, make), { spread: count > 1 ? 0.06 : 0 }));
  game.cue(cue, impulse(cue));
}
