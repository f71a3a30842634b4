import { fold } from '../text.ts';
import type { Field, Query, Term } from './parse.ts';

/** A test of folded text: whether it holds the term, or with `whole`, whether it is the term. */
export function matcher(term: Term, whole = false): (text: string) => boolean {
  const value = fold(term.value);
  if (term.literal || !/[*?]/.test(value)) return whole ? (text) => text === value : (text) => text.includes(value);
  // The pieces between stars are found one after another: one expression with `.*` could backtrack for ever.
  const pieces = piecesOf({ ...term, value }).map((piece, i, { length }) => {
    return new RegExp(`${whole && i === 0 ? '^' : ''}${piece}${whole && i === length - 1 ? '$' : ''}`, 'gsu');
  });
  return (text) => {
    let position = 0;
    return pieces.every((piece) => {
      piece.lastIndex = position;
      const found = piece.test(text);
      position = piece.lastIndex;
      return found;
    });
  };
}

/** Splits a name or a subtitle so that the odd-numbered parts are what the query found in it. */
export function marker(query: Query, field: Field): (text: string) => string[] {
  const pieces = query
    .flat()
    .filter((term) => !term.negated && (term.field === null || term.field === field))
    .flatMap(piecesOf)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(${pieces.join('|').replace(/ +/g, '\\s+').replace(/['‘’]/g, "['‘’]")})`, 'isu');
  return (text) => (pieces.length > 0 ? text.split(pattern) : [text]);
}

function piecesOf({ value, literal }: Term): string[] {
  const escape = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return literal ? [escape(value)] : value.split(/\*+/).map((piece) => piece.split('?').map(escape).join('.'));
}
