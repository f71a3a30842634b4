import type { Database } from 'better-sqlite3';
import { LIMITS } from '../../../shared/limits.ts';
import { parseQuery, printTerm, type Field, type Query } from '../../../shared/query/parse.ts';
import { figure } from '../../../shared/text.ts';
import { column } from '../index/statements.ts';
import { conditionOf, keptIn } from './filters.ts';
import { storeFailure } from './kept.ts';
import { anyOf, type Sql } from './sql.ts';

/** One clause as SQL. `field` is set where all its terms are choices of that field. */
export interface Condition {
  field: Field | null;
  sql: Sql;
}

export interface Compiled {
  query: Query;
  conditions: Condition[];
  /** The terms that were left out, because their field can't have that value. */
  ignored: string[];
  /** The install's. */
  levels: number[];
}

const [SOUNDS] = parseQuery('kind:sound');

/** The conditions that an item meets if it matches all the queries. Cues are found only by naming their kind, or a collection. */
export function compile(db: Database, texts: string[], withoutStore: 'fail' | 'match nothing' = 'fail'): Compiled {
  if (texts.some((text) => text.length > LIMITS.queryLength)) {
    throw new Error(`The query is longer than ${figure(LIMITS.queryLength)} characters.`);
  }
  const levels = column<number>(db, 'SELECT level FROM levels');
  const query = texts.flatMap(parseQuery);
  const needsStore = query.flat().find(keptIn);
  if (needsStore && storeFailure(db)) {
    if (withoutStore === 'match nothing')
      return { query, conditions: [{ field: null, sql: anyOf([]) }], ignored: [], levels };
    throw new Error(`${printTerm(needsStore)} needs your favourites and collections, which can't be opened.`);
  }
  const ignored = query.flat().filter((term) => !conditionOf(term, levels));
  const namesKind = query.flat().some((term) => term.field === 'kind' && !ignored.includes(term));
  const wanted = [...SOUNDS, ...query.flat().filter((term) => keptIn(term) && !term.negated)];
  const conditions = (namesKind ? query : [wanted, ...query]).flatMap((clause) => {
    const alternatives = clause.flatMap((term) => conditionOf(term, levels) ?? []);
    const { field } = clause[0];
    const isChoice = clause.every((term) => term.field === field && !term.negated);
    return alternatives.length > 0 ? { field: isChoice ? field : null, sql: anyOf(alternatives) } : [];
  });
  return { query, conditions, ignored: ignored.map(printTerm), levels };
}
