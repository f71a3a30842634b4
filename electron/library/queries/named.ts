import type { Database } from 'better-sqlite3';
import { withoutCueExtension } from '../../../shared/formats/cues.ts';
import type { ItemHandle } from '../../../shared/model.ts';
import { fold, withoutAif } from '../../../shared/text.ts';
import { all } from '../index/statements.ts';
import { itemsNamed, labelOf, type Cue, type Item, type Sound } from './items.ts';
import { problemsOf } from './overview.ts';

interface Wanted {
  sound: Sound;
  cue: Cue;
  'sound or cue': Item;
}

const MOST_SIMILAR = 5;

/** The items that a typed name means. Finding none is an error, which suggests similar names. */
export function requireNamed<What extends keyof Wanted>(db: Database, name: string, what: What): Wanted[What][] {
  const fits = ({ kind }: ItemHandle): boolean => what.includes(kind === 'sound' ? 'sound' : 'cue');
  const found = itemsNamed(db, name, fits);
  if (found.length > 0) return found as Wanted[What][];

  const stemOf = (label: string): string => fold(withoutCueExtension(withoutAif(label)));
  const stem = stemOf(name);
  if (problemsOf(db).some((problem) => stemOf(problem.name ?? '') === stem)) throw new Error(`${name} is damaged.`);
  const near = all<ItemHandle>(db, 'SELECT id, kind, name FROM items WHERE instr(folded, ?) ORDER BY place', stem);
  const similar = [...new Set(near.filter(fits).map(labelOf))].slice(0, MOST_SIMILAR);
  throw new Error(`No ${what} is named ${name}.${similar.length > 0 ? ` Similar: ${similar.join(', ')}.` : ''}`);
}
