import { EXTENSIONS, withoutCueExtension } from '../../shared/formats/cues.ts';
import type { Kind, Link, Problem } from '../../shared/model.ts';
import { parseQuery } from '../../shared/query/parse.ts';
import { fold, withoutAif } from '../../shared/text.ts';
import type { Card } from '../library/catalog/cards.ts';
import { createIds } from '../library/catalog/items.ts';
import { search, type Scope } from '../library/catalog/search.ts';
import { say } from './output.ts';
import type { Consulted } from './session.ts';

export function labelOf({ kind, name }: { kind: Kind; name: string }): string {
  return kind === 'sound' ? name : name + EXTENSIONS[kind];
}

/** The items that a typed name means: with or without its extension, and in any case unless the exact one exists. */
export function named<T extends Link>(items: T[], name: string): T[] {
  const matching = (normalise: (text: string) => string): T[] =>
    items.filter((item) =>
      [labelOf(item), withoutAif(item.name)].some((label) => normalise(label) === normalise(name)),
    );
  const exact = matching(String);
  return exact.length > 0 ? exact : matching(fold);
}

/** Like `named`, but finding none is an error, which suggests similar names. */
export function requireNamed<T extends Link>(items: T[], name: string, what: string, problems: Problem[]): T[] {
  const found = named(items, name);
  if (found.length > 0) return found;
  const stemOf = (label: string): string => fold(withoutCueExtension(withoutAif(label)));
  const stem = stemOf(name);
  if (problems.some((problem) => stemOf(problem.name ?? '') === stem)) throw new Error(`${name} is damaged.`);
  const similar = [...new Set(items.filter((item) => fold(item.name).includes(stem)).map(labelOf))].slice(0, 5);
  throw new Error(`No ${what} is named ${name}.${similar.length > 0 ? ` Similar: ${similar.join(', ')}.` : ''}`);
}

/** As much of the digest as the query needs. */
export async function scopeFor({ library, digest }: Consulted, query = ''): Promise<Scope> {
  const namesKind = parseQuery(query).some((clause) => clause.some(({ field }) => field === 'kind'));
  const cards = { soundCards: await digest.get('sounds'), cueCards: namesKind ? await digest.get('cues') : [] };
  return { catalog: { ...cards, ids: createIds() }, collections: library.collections };
}

/** What a query finds. A value that a field can't have is an error; so is a missing one, unless `lenient`. */
export function cardsMatching(scope: Scope, query: string, lenient = false): Card[] {
  const { found, ignored } = search(scope, query);
  for (const term of ignored) {
    if (lenient && /:[<>=]*$/.test(term)) say(`${term} has no value, and is ignored.`);
    else throw new Error(`${term} needs a value that the field can have. See oni-sounds help search.`);
  }
  return found.filter((card): card is Card => {
    if (card.kind === 'lost') say(`${card.name} was kept, but this install doesn't have that audio.`);
    return card.kind !== 'lost';
  });
}
