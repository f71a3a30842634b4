import type { Database } from 'better-sqlite3';
import type { Query } from '../../../shared/query/parse.ts';
import type { Sort } from '../../../shared/search.ts';
import { fold, naturalKey } from '../../../shared/text.ts';
import { anyOf, joined, sql, type Sql } from './sql.ts';

/** Likeness is not among them, because it is worked out apart from the index. */
const KEYS: Record<Exclude<Sort['column'], 'likeness'>, Sql> = {
  name: sql`sort_key`,
  length: sql`1.0 * frames / rate`,
  format: sql`iif(kind = 'sound', format('%d %07d %s', channels, rate, replace(codec, 'pcm8', 'pcm08')), kind)`,
  loudness: sql`(SELECT loudness FROM analyses WHERE hash = items.hash)`,
  levels: sql`nullif(heard_in, x'')`,
  text: sql`folded_text`,
  repeats: sql`size * (copies - 1)`,
  // The first name of each set, which keeps the set together.
  aliases: sql`(SELECT sort_key FROM items same WHERE hash = items.hash ORDER BY place LIMIT 1)`,
  plays: sql`iif(plays NOT NULL, names_key(plays))`,
  sounds: sql`sounds`,
  near: sql`(SELECT recording FROM near WHERE hash = items.hash)`,
};

/** What follows `ORDER BY`. Ties stay in natural order, and items without a value come last in either direction. */
export function orderOf(db: Database, query: Query, sort?: Sort | null): Sql {
  const keys =
    sort && sort.column !== 'likeness'
      ? [sql`${KEYS[sort.column]} ${sort.descending ? sql`DESC` : sql`ASC`} NULLS LAST`, sql`sort_key`]
      : [];
  if (sort?.column === 'plays') db.function('names_key', (names) => naturalKey(JSON.parse(names).join()));
  return joined([...keys, ...rankOf(query), sql`place`], ', ');
}

function rankOf(query: Query): Sql[] {
  const words = query.flat().flatMap(({ field, negated, value }) => (field || negated ? [] : fold(value)));
  if (words.length === 0) return [];
  // "door open" is how people type door_open.
  const names = [...new Set([...words, words.join('_'), words.join(' ')])];
  const starts = anyOf(names.map((name) => sql`instr(folded, ${name}) = 1`));
  const exact = anyOf(names.map((name) => sql`folded IN (${name}, ${`${name}.aif`})`));
  return [sql`iif(${starts}, iif(${exact}, 0, 1), 2)`];
}
