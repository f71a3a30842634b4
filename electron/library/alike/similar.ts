import type { Database } from 'better-sqlite3';
import type { SoundRow } from '../../../shared/model.ts';
import type { AudioRef } from '../install/audio.ts';
import type { OpenInstall } from '../open-install.ts';
import { storedTraits } from '../queries/likeness.ts';
import { soundRows } from '../queries/rows.ts';
import { search } from '../queries/search.ts';

export type Similar = SoundRow & { score: number };

/** What a search is ordered by, to list the sounds that are like an audio, or like the user's file at a path. */
export async function traitsFor(install: OpenInstall, what: AudioRef | string): Promise<number[]> {
  const { pool } = install.context;
  if (typeof what === 'string') return pool.run('traitsOfFile', what);
  return install.readNow(storedTraits, what.hash) ?? pool.run('traitsOfAudio', what);
}

/** The wanted sounds that are most like the traits, the best first. */
export function similarSounds(
  db: Database,
  like: number[],
  isWanted: (id: number) => boolean,
  limit: number,
): Similar[] {
  const { ids, scores } = search(db, { queries: [], sort: { column: 'likeness', descending: true, like } });
  const rows = soundRows(db, ids.filter(isWanted).slice(0, limit));
  return rows.map((row) => Object.assign(row, { score: Number((scores?.get(row.id) ?? 0).toFixed(4)) }));
}
