import type { DuplicateTotals } from '../../../shared/model.ts';
import type { Catalog } from './catalog.ts';
import { STATES } from './filters.ts';
import type { Sound } from './items.ts';

export interface Duplicates {
  /** One sound stored more than once, the costliest first. */
  repeated: Sound[];
  /** One name with different audio. */
  variants: Sound[][];
  /** One audio under several names. */
  aliases: Sound[][];
}

export function repeatedBytes({ audio, copies }: Sound): number {
  return audio.size * (copies.length - 1);
}

export function findDuplicates(catalog: Catalog): Duplicates {
  const sets = (of: (sound: Sound) => Sound[]): Sound[][] =>
    [...new Set(catalog.sounds.map(of))].filter((set) => set.length > 1);
  return {
    repeated: catalog.sounds
      .filter((sound) => STATES.repeated(sound, catalog))
      .sort((a, b) => repeatedBytes(b) - repeatedBytes(a)),
    variants: sets(({ name }) => catalog.named(name)),
    aliases: sets((sound) => catalog.sameAudio(sound)),
  };
}

export function duplicateTotals(catalog: Catalog): DuplicateTotals {
  const { repeated, variants, aliases } = findDuplicates(catalog);
  const shared = catalog.levels.map(() => catalog.levels.map(() => 0));
  for (const { levels } of catalog.sounds) {
    const places = levels.map((level) => catalog.levels.indexOf(level));
    for (const a of places) for (const b of places) shared[a][b]++;
  }
  return {
    repeated: repeated.length,
    repeatedBytes: repeated.reduce((sum, sound) => sum + repeatedBytes(sound), 0),
    variants: variants.length,
    aliases: aliases.length,
    shared,
  };
}
