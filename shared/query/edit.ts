import { fold } from '../text.ts';
import { parseQuery, printQuery, termFor, type Clause, type Field, type Term } from './parse.ts';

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

/** Puts `terms` in place of the clauses that `replaced` picks. */
export function replaceClauses(text: string, replaced: (clause: Clause) => boolean, terms: Term[]): string {
  return printQuery([...terms.map((term) => [term]), ...parseQuery(text).filter((clause) => !replaced(clause))]);
}

function hasValue(term: Term, value: string): boolean {
  return fold(term.value) === fold(value);
}
