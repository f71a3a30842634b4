import type { ItemHandle } from '../model.ts';
import { parseQuery, printQuery } from '../query/parse.ts';
import type { Use } from './families.ts';

/** Someone or something whose sounds can be listed. The sound volumes of a level count as one, named by the level. */
export interface User {
  kind: Use['kind'] | 'material';
  name: string;
  /** How many uses it has. */
  uses: number;
  levels: number[];
}

/** One sound of one use. A use whose cue or sounds are missing has one row with no sound. */
export interface UserSound {
  label: string;
  cue: string;
  cueLink: ItemHandle | null;
  sound: ItemHandle | null;
  seconds: number | null;
  text: string | null;
}

export function userKey({ kind, name }: Pick<User, 'kind' | 'name'>): string {
  return `${kind} ${name}`;
}

export function userOfKey(key: string): Pick<User, 'kind' | 'name'> {
  const gap = key.indexOf(' ');
  return { kind: key.slice(0, gap) as User['kind'], name: key.slice(gap + 1) };
}

/** The query with its plain words turned into `used-by:` terms. Null if no word is long enough to name a user. */
export function asUsedBy(text: string): string | null {
  const query = parseQuery(text);
  if (!query.flat().some(({ field, negated, value }) => field === null && !negated && value.length > 2)) return null;
  return printQuery(
    query.map((clause) =>
      clause.map((term) => {
        // People type "pilot's" and "footsteps", where a label says "pilot" and "Footstep".
        const value = term.literal ? term.value : term.value.replace(/['’]s$|(?<=\w{3}[^s])s$/i, '');
        return term.field === null ? { ...term, field: 'used-by', value } : term;
      }),
    ),
  );
}
