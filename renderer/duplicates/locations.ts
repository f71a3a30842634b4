import { levelPairQueries } from '../../shared/query/level-pair.ts';
import type { Location } from '../app/navigation.ts';

export const CASES = {
  repeated: { scope: 'is:repeated', sort: { column: 'repeats', descending: true } },
  variants: { scope: 'is:variant', sort: null },
  aliases: { scope: 'is:alias', sort: { column: 'aliases', descending: false } },
} as const;

export function duplicatesLocation(which: keyof typeof CASES): Partial<Location> {
  return { page: 'duplicates', ...CASES[which] };
}

/** The lists for two levels, or for one level against all the rest. */
export function levelLists([a, b]: [number, number]): Record<string, string> {
  return a === b ? { only: `only:${a}`, all: `level:${a}` } : levelPairQueries(a, b);
}

/** The page of levels, on the first two of `levels` that are not level 0, which shares with no other. */
export function levelsLocation(levels: number[], list?: string): Partial<Location> {
  const [a = 0, b = a] = levels.length > 2 ? levels.filter((level) => level > 0) : levels;
  const lists = levelLists([a, b]);
  return { page: 'levels', pair: [a, b], scope: lists[list ?? ''] ?? lists.identical ?? lists.only };
}
