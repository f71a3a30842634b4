import type { DuplicateTotals, SoundInfo } from '../../../shared/model.ts';
import type { SoundCard } from './cards.ts';
import type { Catalog } from './catalog.ts';
import { STATES } from './filters.ts';

export interface Duplicates {
  /** One sound stored more than once, the costliest first. */
  repeated: SoundCard[];
  repeatedBytes: number;
  /** One name with different audio. */
  variants: SoundCard[][];
  /** One audio under several names. */
  aliases: SoundCard[][];
}

export function repeatedBytes({ size, copies }: SoundInfo): number {
  return size * (copies - 1);
}

export function findDuplicates(sounds: SoundCard[]): Duplicates {
  const repeated = sounds.filter(STATES.repeated).sort((a, b) => repeatedBytes(b) - repeatedBytes(a));
  return {
    repeated,
    repeatedBytes: repeated.reduce((sum, sound) => sum + repeatedBytes(sound), 0),
    variants: [...Map.groupBy(sounds.filter(STATES.variant), ({ name }) => name).values()],
    aliases: [...Map.groupBy(sounds.filter(STATES.alias), ({ hash }) => hash).values()],
  };
}

export function duplicateTotals({ soundCards, levels: all }: Catalog): DuplicateTotals {
  const { repeated, repeatedBytes, variants, aliases } = findDuplicates(soundCards);
  const shared = all.map(() => all.map(() => 0));
  for (const { levels } of soundCards) {
    const places = levels.map((level) => all.indexOf(level));
    for (const a of places) for (const b of places) shared[a][b]++;
  }
  return { repeated: repeated.length, repeatedBytes, variants: variants.length, aliases: aliases.length, shared };
}
