import type { Database } from 'better-sqlite3';
import type { DuplicateTotals } from '../../../shared/duplicates.ts';
import type { SoundRow } from '../../../shared/model.ts';
import { all, column, first } from '../index/statements.ts';
import { soundRows } from './rows.ts';
import { search, type Search } from './search.ts';

export interface Duplicates {
  /** One sound stored more than once, the costliest first. */
  repeated: (SoundRow & { repeatedBytes: number })[];
  repeatedBytes: number;
  /** One name with different audio. */
  variants: SoundRow[][];
  /** One audio under several names. */
  aliases: SoundRow[][];
}

export function soundsMatching(db: Database, request: Search): SoundRow[] {
  return soundRows(db, search(db, request).ids);
}

export function findDuplicates(db: Database): Duplicates {
  const repeated = soundsMatching(db, { queries: ['is:repeated'], sort: { column: 'repeats', descending: true } }).map(
    (sound) => Object.assign(sound, { repeatedBytes: sound.size * (sound.copies - 1) }),
  );
  const sets = (query: string, key: 'name' | 'hash'): SoundRow[][] => [
    ...Map.groupBy(soundsMatching(db, { queries: [query] }), (sound) => sound[key]).values(),
  ];
  return {
    repeated,
    repeatedBytes: repeated.reduce((sum, { repeatedBytes }) => sum + repeatedBytes, 0),
    variants: sets('is:variant', 'name'),
    aliases: sets('is:alias', 'hash'),
  };
}

export function duplicateTotals(db: Database): DuplicateTotals {
  const totals = `
    SELECT total(copies > 1) AS repeated, total(size * (copies - 1)) AS repeatedBytes,
      count(DISTINCT name) FILTER (WHERE variant) AS variants, count(DISTINCT hash) FILTER (WHERE alias) AS aliases
    FROM items WHERE kind = 'sound'`;
  return { ...(first(db, totals) as Omit<DuplicateTotals, 'shared' | 'differing'>), ...levelPairs(db) };
}

function levelPairs(db: Database): Pick<DuplicateTotals, 'shared' | 'differing'> {
  const levels = column<number>(db, 'SELECT level FROM levels');
  const [shared, differing] = [0, 1].map(() => levels.map(() => levels.map(() => 0)));
  const sets = `
    SELECT levels AS own, heard_in AS heard, name_levels AS named, count(*) AS sounds
    FROM items WHERE kind = 'sound' GROUP BY own, heard, named`;
  type Sets = Record<'own' | 'heard' | 'named', Uint8Array>;
  for (const { own, heard, named, sounds } of all<Sets & { sounds: number }>(db, sets)) {
    const others = named.filter((level) => !own.includes(level));
    const [stored, here, elsewhere] = [own, heard, others].map((set) => Array.from(set, (one) => levels.indexOf(one)));
    for (const a of here) for (const b of here) shared[a][b] += sounds;
    for (const a of stored) for (const b of elsewhere) differing[a][b] = differing[b][a] += sounds;
  }
  return { shared, differing };
}
