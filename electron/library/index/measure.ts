/** What decoding finds out about each audio, stored by the worker that finds it. */
import type { Database } from 'better-sqlite3';
import { analyse } from '../../../shared/audio/analysis.ts';
import { frameCount } from '../../../shared/audio/decode.ts';
import { Stale } from '../errors.ts';
import { piecesOf, type AudioRef } from '../install/audio.ts';
import { audiosWithHashes } from './audio-refs.ts';
import { first, insertAll } from './statements.ts';

/** The tables with a row for each audio. */
export type Measure = 'analyses' | 'fingerprints';

export function storeAnalyses(db: Database, hashes: string[]): void {
  storeMeasures(db, 'analyses', hashes, (audio) =>
    analyse(piecesOf(audio), frameCount(audio.format, audio.size) * audio.format.channels),
  );
}

/** `measure` gives a row without its hash. A changed file costs only its own audio, and is reported at the end. */
export function storeMeasures(
  db: Database,
  table: Measure,
  hashes: string[],
  measure: (audio: AudioRef) => object,
): void {
  let stale: Stale | undefined;
  // Another process, or work that the user waits for, may have got there first.
  const lacking = hashes.filter((hash) => !first(db, `SELECT 1 FROM ${table} WHERE hash = ?`, hash));
  const rows = audiosWithHashes(db, lacking).flatMap((audio) => {
    try {
      return { hash: audio.hash, ...measure(audio) };
    } catch (error) {
      if (!(error instanceof Stale)) throw error;
      stale = error;
      return [];
    }
  });
  db.transaction(() => {
    // An update may have removed an audio meanwhile. Its row would break a foreign key, which counts as damage.
    const present = rows.filter(({ hash }) => first(db, 'SELECT 1 FROM audios WHERE hash = ?', hash));
    insertAll(db, table, present);
  }).immediate();
  if (stale) throw stale;
}
