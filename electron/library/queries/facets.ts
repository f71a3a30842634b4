import type { Database } from 'better-sqlite3';
import { termFor, type Field } from '../../../shared/query/parse.ts';
import type { Facet } from '../../../shared/search.ts';
import { all } from '../index/statements.ts';
import type { Compiled } from './compile.ts';
import { conditionOf, STATES } from './filters.ts';
import { allOf, joined, sql } from './sql.ts';

type Value = Omit<Facet, 'count'>;

const FIXED: Value[] = [
  ...Object.keys(STATES).map((value): Value => ({ field: 'is', value })),
  ...['<1', '1..5', '>5'].map((value): Value => ({ field: 'length', value })),
];

/**
 * How many items each value would give if it were chosen. Choosing a value doesn't change the counts of the other
 * values of the same field.
 */
export function countFacets(db: Database, { conditions, levels }: Compiled): Facet[] {
  const facets = [...all<Value>(db, 'SELECT field, value FROM facets'), ...FIXED];
  function countAmong(some: Value[], ignored?: Field): Facet[] {
    const tests = some.map(({ field, value }) => conditionOf(termFor(field, value), levels));
    const counts = tests.map((test) => sql`count(*) FILTER (WHERE ${test})`);
    const narrowing = conditions.flatMap((condition) => (condition.field === ignored ? [] : condition.sql));
    const { text, values } = sql`SELECT ${joined(counts, ', ')} FROM items WHERE ${allOf(narrowing)}`;
    const row = db.prepare<unknown[], number[]>(text).raw().get(values) as number[];
    return some.map((facet, i) => ({ ...facet, count: row[i] }));
  }
  // Values of `is:` all apply at once. The fields in which nothing is chosen are counted in one pass.
  const chosen = (field: Field): boolean => field !== 'is' && conditions.some((condition) => condition.field === field);
  const passes = Map.groupBy(facets, ({ field }) => (chosen(field) ? field : undefined));
  return [...passes].flatMap(([field, some]) => countAmong(some, field));
}
