import { levelPairQueries } from '../../shared/query/level-pair.ts';
import type { Location } from '../app/navigation.ts';

export const CASES = {
  repeated: {
    label: 'Copies',
    scope: 'is:repeated',
    sort: { column: 'repeats', descending: true },
    column: 'repeats',
    empty: 'No sound is stored twice',
  },
  variants: {
    label: 'Same name',
    scope: 'is:variant',
    sort: null,
    column: 'levels',
    empty: 'No name has more than one audio',
  },
  aliases: {
    label: 'Same audio',
    scope: 'is:alias',
    sort: { column: 'aliases', descending: false },
    column: 'aliases',
    empty: 'No audio has more than one name',
  },
  near: {
    label: 'Near',
    scope: 'is:near',
    sort: { column: 'near', descending: false },
    column: 'near',
    empty: 'No recording is stored in more than one way',
  },
} as const;

export type Case = keyof typeof CASES;

export function caseOf(scope: string): Case {
  return (Object.keys(CASES) as Case[]).find((name) => CASES[name].scope === scope) ?? 'repeated';
}

export function duplicatesLocation(which: Case): Partial<Location> {
  const { scope, sort } = CASES[which];
  return { page: 'duplicates', scope, sort };
}

export function showsLevels({ page, pair }: Location): boolean {
  return page === 'duplicates' && pair !== null;
}

/** The lists for two levels, or for one level against all the rest. */
export function levelLists([a, b]: [number, number]): Record<string, string> {
  return a === b ? { only: `only:${a}`, all: `level:${a}` } : levelPairQueries(a, b);
}

/**
 * The grid of levels, with the first two of `levels` chosen. Level 0 is skipped, since it shares no sounds with the
 * others.
 */
export function levelsLocation(levels: number[], list?: string): Partial<Location> {
  const [a = 0, b = a] = levels.length > 2 ? levels.filter((level) => level > 0) : levels;
  const lists = levelLists([a, b]);
  return { page: 'duplicates', pair: [a, b], scope: lists[list ?? ''] ?? lists.identical ?? lists.only };
}
