import type { Database } from 'better-sqlite3';
import type { SearchReply } from '../../../shared/app-state.ts';
import type { Sort } from '../../../shared/search.ts';
import { compile, type Compiled } from './compile.ts';
import { countFacets } from './facets.ts';
import { keptIn } from './filters.ts';
import { byLikeness, likenessOfAll } from './likeness.ts';
import { rowsWithIds } from './rows.ts';
import { orderOf } from './sort.ts';
import { allOf, anyOf, sql, type Sql } from './sql.ts';

export interface Search {
  /** All must match. */
  queries: string[];
  /** Without one: exact names first, then prefixes, then the rest, each in natural order. */
  sort?: Sort | null;
}

type Found = Omit<SearchReply, 'rows' | 'facets'>;

const FIRST_ROWS = 60;

/** The ids of what matches, in order, and the terms that were left out. */
export function search(db: Database, { queries, sort }: Search): Found {
  return find(db, compile(db, queries), sort);
}

/** A search with all that a list shows at once. `scores` are those of the sort's traits, if a worker has made them. */
export function searchPage(db: Database, { queries, sort }: Search, scores?: Found['scores']): SearchReply {
  // The window already says when the user's store can't be opened.
  const compiled = compile(db, queries, 'match nothing');
  const found = find(db, compiled, sort, scores);
  return { ...found, rows: rowsWithIds(db, found.ids.slice(0, FIRST_ROWS)), facets: countFacets(db, compiled) };
}

function find(
  db: Database,
  compiled: Compiled,
  sort?: Sort | null,
  scores = sort?.like && likenessOfAll(db, sort.like),
): Found {
  const found = idsMatching(db, compiled, orderOf(db, compiled.query, sort));
  const ids = scores && sort?.column === 'likeness' ? byLikeness(found, scores, sort.descending) : found;
  return { ids, ignored: compiled.ignored, ...(scores && { scores }) };
}

function idsMatching(db: Database, { query, conditions }: Compiled, order: Sql): number[] {
  const matches = allOf(conditions.map((condition) => condition.sql));
  const ids = ({ text, values }: Sql): number[] => db.prepare<unknown[], number>(text).pluck().all(values);
  const found = ids(sql`SELECT id FROM items WHERE ${matches} ORDER BY ${order}`);
  const asked = query.flat().flatMap((term) => (term.negated ? [] : (keptIn(term) ?? [])));
  if (asked.length === 0) return found;
  // After them come the entries of the collections that the query asks for, whose sounds have changed or gone.
  return found.concat(
    ids(sql`
      SELECT id FROM lost WHERE ${matches} AND id IN (SELECT id FROM kept WHERE ${anyOf(asked)})
        AND (SELECT complete FROM install)
      ORDER BY sort_key`),
  );
}
