import { LIMITS } from '../../../shared/limits.ts';
import { parseQuery, printTerm, type Field, type Query } from '../../../shared/query/parse.ts';
import { ascending, figure, fold, naturalKey, withoutAif } from '../../../shared/text.ts';
import { collectionsOf, testOf, type Found, type Scope, type Test } from './filters.ts';
import type { Lost } from './items.ts';

/** One clause, ready to run. `field` is set where all its terms are choices of that field. */
export interface Condition {
  field: Field | null;
  test: Test;
}

export interface Search {
  /** Exact names first, then prefixes, then the rest, each in natural order. */
  found: Found[];
  /** The terms that were left out, because their field can't have that value. */
  ignored: string[];
  conditions: Condition[];
}

const SOUNDS_ONLY = parseQuery('kind:sound');

/** Finds what matches all the given queries. */
export function search(scope: Scope, ...texts: string[]): Search {
  if (texts.some((text) => text.length > LIMITS.queryLength)) {
    throw new Error(`The query is longer than ${figure(LIMITS.queryLength)} characters.`);
  }
  const query = texts.flatMap(parseQuery);
  const ignored = query.flat().filter((term) => !testOf(term, scope));
  const namesKind = query.flat().some((term) => term.field === 'kind' && !ignored.includes(term));
  const conditions = compile(namesKind ? query : [...SOUNDS_ONLY, ...query], scope);

  const { catalog } = scope;
  const candidates = [...catalog.sounds, ...(namesKind ? catalog.cues : []), ...lostEntries(query, scope)];
  const found = candidates.filter((item) => conditions.every(({ test }) => test(item)));
  return { found: ranked(found, query), ignored: ignored.map(printTerm), conditions };
}

function compile(query: Query, scope: Scope): Condition[] {
  return query.flatMap((clause) => {
    const tests = clause.flatMap((term) => testOf(term, scope) ?? []);
    const { field } = clause[0];
    const isChoice = clause.every((term) => term.field === field && !term.negated);
    const test: Test = tests.length === 1 ? tests[0] : (item) => tests.some((one) => one(item));
    return tests.length > 0 ? { field: isChoice ? field : null, test } : [];
  });
}

function ranked(found: Found[], query: Query): Found[] {
  const words = query.flat().flatMap(({ field, negated, value }) => (field || negated ? [] : fold(value)));
  if (words.length === 0) return found;
  // "door open" is how people type door_open.
  const names = [...words, words.join('_'), words.join(' ')];
  const ranks: Found[][] = [[], [], []];
  for (const item of found) {
    const prefixes = names.filter((name) => item.folded.startsWith(name));
    const exact = prefixes.some((name) => name === item.folded || name === withoutAif(item.folded));
    ranks[exact ? 0 : prefixes.length > 0 ? 1 : 2].push(item);
  }
  return ranks.flat();
}

/** The entries of the collections that the query asks for, whose sounds have changed or gone. */
function lostEntries(query: Query, scope: Scope): Lost[] {
  const { catalog, collections } = scope;
  const names = catalog.hashed ? query.flat().flatMap((term) => (term.negated ? [] : collectionsOf(term, scope))) : [];
  return [...new Map(names.flatMap((name) => [...(collections.get(name) ?? [])]))]
    .filter(([, entry]) => !catalog.named(entry.name).some(({ hash }) => hash === entry.hash))
    .map(([key, entry]): Lost => ({
      kind: 'lost',
      id: catalog.ids(key),
      ...entry,
      folded: fold(entry.name),
      order: naturalKey(entry.name),
      levels: [],
    }))
    .sort((a, b) => ascending(a.order, b.order));
}
