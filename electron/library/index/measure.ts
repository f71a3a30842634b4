/** What decoding finds out about each audio, stored by the worker that finds it. */
import type { Database } from 'better-sqlite3';
import { analyse } from '../../../shared/audio/analysis.ts';
import { frameCount } from '../../../shared/audio/decode.ts';
import { Stale } from '../errors.ts';
import { piecesOf, type AudioRef } from '../install/audio.ts';
import { audiosWithHashes } from './audio-refs.ts';
import { insertAll } from './statements.ts';

/** The tables with a row for each audio. */
export type Measure = 'analyses';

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
  const rows = audiosWithHashes(db, hashes).flatMap((audio) => {
    try {
      return { hash: audio.hash, ...measure(audio) };
    } catch (error) {
      if (!(error instanceof Stale)) throw error;
      stale = error;
      return [];
    }
  });
  db.transaction(() => insertAll(db, table, rows)).immediate();
  if (stale) throw stale;
}
