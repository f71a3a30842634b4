import type { Database } from 'better-sqlite3';
import type { DuplicateTotals, SoundRow } from '../../../shared/model.ts';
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
  return { ...(first(db, totals) as Omit<DuplicateTotals, 'shared'>), shared: sharedSounds(db) };
}

function sharedSounds(db: Database): number[][] {
  const levels = column<number>(db, 'SELECT level FROM levels');
  const shared = levels.map(() => levels.map(() => 0));
  const sets = `SELECT levels AS "set", count(*) AS sounds FROM items WHERE kind = 'sound' GROUP BY levels`;
  for (const { set, sounds } of all<{ set: Uint8Array; sounds: number }>(db, sets)) {
    const places = Array.from(set, (level) => levels.indexOf(level));
    for (const a of places) for (const b of places) shared[a][b] += sounds;
  }
  return shared;
}
