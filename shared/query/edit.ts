import type { Kind } from '../model.ts';
import { fold } from '../text.ts';
import { parseQuery, printQuery, termFor, type Clause, type Field, type Term } from './parse.ts';

export const KINDS: Kind[] = ['sound', 'group', 'ambient', 'impulse'];

/** Values that the language lets users spell in another way than the sidebar does. */
const SPELLINGS: Partial<Record<Field, Record<string, string>>> = { channels: { mono: '1', stereo: '2' } };
/** The fields whose values may be cut short, or be plural. */
const ABBREVIATED: Field[] = ['kind', 'category', 'codec', 'is'];

/** Whether the term names this value of its field, however it is spelled. */
function hasValue({ field, value: typed }: Term, value: string): boolean {
  if (field === null || typed === '') return false;
  const folded = fold(typed);
  if (ABBREVIATED.includes(field)) return `${value}s`.startsWith(folded.replace('favor', 'favour'));
  const isNumber = /^\d+$/.test(folded);
  return (SPELLINGS[field]?.[folded] ?? (isNumber ? String(Number(folded)) : folded)) === fold(value);
}

/** Whether the clause is a choice among values of one field, as the sidebar writes it. */
function isChoiceOf(clause: Clause, field: Field): boolean {
  return clause.every((term) => term.field === field && !term.negated);
}

export function hasFacet(text: string, field: Field, value: string): boolean {
  return parseQuery(text).some((clause) => isChoiceOf(clause, field) && clause.some((term) => hasValue(term, value)));
}

/** Adds the value to the query or takes it out. Values of one field are alternatives; `is:` values all apply. */
export function toggleFacet(text: string, field: Field, value: string): string {
  const query = parseQuery(text);
  if (hasFacet(text, field, value)) {
    const rest = query.map((clause) =>
      isChoiceOf(clause, field) ? clause.filter((term) => !hasValue(term, value)) : clause,
    );
    return printQuery(rest.filter((clause) => clause.length > 0));
  }
  const choice = field === 'is' ? undefined : query.find((clause) => isChoiceOf(clause, field));
  if (choice) choice.push(termFor(field, value));
  else query.push([termFor(field, value)]);
  return printQuery(query);
}

/** The kinds of item that the query asks for. */
export function kindsOf(text: string): Kind[] {
  const clauses = parseQuery(text)
    .map((clause) => clause.filter((term) => term.field === 'kind' && KINDS.some((kind) => hasValue(term, kind))))
    .filter(({ length }) => length > 0);
  const kinds = KINDS.filter((kind) =>
    clauses.every((clause) => clause.some((term) => hasValue(term, kind) !== term.negated)),
  );
  return clauses.length > 0 && kinds.length > 0 ? kinds : ['sound'];
}

export function isFavourites(term: Term): boolean {
  return term.field === 'is' && hasValue(term, 'favourite');
}

/** A query in two parts: the place in the sidebar that it names (a kind or a collection), and the search within it. */
export function splitPlace(text: string): { place: string; search: string } {
  const isPlace = (clause: Clause): boolean =>
    clause.every(
      (term) => !term.negated && (term.field === 'kind' || term.field === 'collection' || isFavourites(term)),
    );
  const query = parseQuery(text);
  const place = printQuery(query.filter(isPlace));
  if (place === '') return { place, search: text };
  return { place: `${place} `, search: printQuery(query.filter((clause) => !isPlace(clause))) };
}

/** The query with a collection's new name in place of its old one. */
export function withCollectionRenamed(text: string, from: string, to: string): string {
  const isOld = (term: Term): boolean => term.field === 'collection' && fold(term.value) === fold(from);
  const query = parseQuery(text);
  if (!query.flat().some(isOld)) return text;
  const renamed = (term: Term): Term => (isOld(term) ? { ...termFor('collection', to), negated: term.negated } : term);
  return `${printQuery(query.map((clause) => clause.map(renamed)))} `;
}
