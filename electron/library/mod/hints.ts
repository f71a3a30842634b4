import { distance } from 'fastest-levenshtein';
import { withoutAif } from '../../../shared/text.ts';

/** Hints are limited, because each goes through all names, and a wrong folder may have thousands of unknown files. */
const MOST_HINTS = 100;

/** Gives a sentence that names the nearest of the names, with a space before it, or else an empty text. */
export function hintsAmong(names: string[]): (text: string) => string {
  const plain = (name: string): string => withoutAif(name.toLowerCase());
  let plainNames: string[] | undefined;
  let given = 0;
  return (text) => {
    if (++given > MOST_HINTS || names.length === 0) return '';
    const wanted = plain(text);
    const costs = (plainNames ??= names.map(plain)).map((name) => costOf(name, wanted));
    return ` The nearest is ${names[costs.indexOf(costs.reduce((a, b) => Math.min(a, b)))]}.`;
  };
}

/** A name that the text starts with counts as close, since people add words such as "final" or "take 2". */
function costOf(name: string, text: string): number {
  const edits = distance(name, text);
  return text.startsWith(name) ? Math.min(edits, 2 + edits / 100) : edits;
}
