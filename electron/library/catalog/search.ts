import { LIMITS } from '../../../shared/limits.ts';
import { parseQuery, printTerm, type Field, type Query } from '../../../shared/query/parse.ts';
import { ascending, figure, fold, naturalKey, withoutAif } from '../../../shared/text.ts';
import { entryKey, type Collections } from '../user/collections.ts';
import type { CueCard, SoundCard } from './cards.ts';
import { collectionsOf, testOf, type Found, type Lost, type Test } from './filters.ts';
import type { Ids } from './items.ts';

/** What is searched. Cues are looked at only by a query that names a kind. */
export interface Scope {
  catalog: { soundCards: SoundCard[]; cueCards: CueCard[]; ids: Ids };
  collections: Collections;
}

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
  const { catalog, collections } = scope;
  const query = texts.flatMap(parseQuery);
  const ignored = query.flat().filter((term) => !testOf(term, collections));
  const namesKind = query.flat().some((term) => term.field === 'kind' && !ignored.includes(term));
  const conditions = compile(namesKind ? query : [...SOUNDS_ONLY, ...query], collections);

  const candidates = [...catalog.soundCards, ...(namesKind ? catalog.cueCards : []), ...lostEntries(query, scope)];
  const found = candidates.filter((item) => conditions.every(({ test }) => test(item)));
  return { found: ranked(found, query), ignored: ignored.map(printTerm), conditions };
}

function compile(query: Query, collections: Collections): Condition[] {
  return query.flatMap((clause) => {
    const tests = clause.flatMap((term) => testOf(term, collections) ?? []);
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
  for (const card of found) {
    const { name } = card.keys;
    const prefixes = names.filter((typed) => name.startsWith(typed));
    const exact = prefixes.some((typed) => typed === name || typed === withoutAif(name));
    ranks[exact ? 0 : prefixes.length > 0 ? 1 : 2].push(card);
  }
  return ranks[0].concat(ranks[1], ranks[2]);
}

/** The entries of the collections that the query asks for, whose sounds have changed or gone. */
function lostEntries(query: Query, { catalog: { soundCards, ids }, collections }: Scope): Lost[] {
  const asked = query.flat().flatMap((term) => (term.negated ? [] : collectionsOf(term, collections)));
  const lost = new Map(asked.flatMap((name) => [...(collections.get(name) ?? [])]));
  if (lost.size === 0 || soundCards[0]?.hash === null) return [];
  for (const sound of soundCards) lost.delete(entryKey(sound));
  const names = new Set(soundCards.map(({ name }) => name));
  return Array.from(lost, ([key, { name, hash }]): Lost => {
    const keys = {
      name: fold(name),
      order: naturalKey(name),
      text: null,
      groups: [],
      files: [],
      levels: [],
      otherLevels: [],
    };
    return { kind: 'lost', id: ids(key), name, hash, reason: names.has(name) ? 'changed' : 'gone', keys };
  }).sort((a, b) => ascending(a.keys.order, b.keys.order));
}
