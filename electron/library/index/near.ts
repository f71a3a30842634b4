/** The workers' steps in finding near duplicates: list likely pairs, compare each pair, and store the results. */
import type { Database } from 'better-sqlite3';
import { candidatesAmong } from '../../../shared/audio/matching/alike/candidates.ts';
import { isOneRecording } from '../../../shared/audio/matching/alike/confirm.ts';
import type { LikelyPair } from '../../../shared/audio/matching/alike/shortlist.ts';
import { decodeAudio, type AudioRef } from '../install/audio.ts';
import { audiosWithHashes } from './audio-refs.ts';
import { bufferOf } from './blobs.ts';
import { all, column, insertAll } from './statements.ts';

export interface Shortlist {
  /** What the install was when the list was made. */
  publication: string;
  /** All its audios that have a fingerprint, in the order of their first names. */
  audios: AudioRef[];
  /** Places in `audios`. */
  pairs: LikelyPair[];
}

export interface Candidate {
  audio: AudioRef;
  /** Its own place in the shortlist's audios, and that of the first one known to be the same recording. */
  place: number;
  set: number;
  lags: number[];
}

export function shortlistNear(db: Database): Shortlist {
  const select = `
    SELECT hash, 1.0 * frames / rate AS seconds, traits, anchors FROM items JOIN fingerprints USING (hash)
    GROUP BY hash ORDER BY min(place)`;
  const rows = all<{ hash: string; seconds: number; traits: Uint8Array; anchors: Uint8Array }>(db, select);
  const sounds = rows.map(({ seconds, traits, anchors }) => {
    return { seconds, traits: new Int16Array(bufferOf(traits)), anchors: new Int32Array(bufferOf(anchors)) };
  });
  return {
    publication: publicationOf(db),
    audios: audiosWithHashes(
      db,
      rows.map(({ hash }) => hash),
    ),
    pairs: candidatesAmong(sounds),
  };
}

/** Those of the candidates that are one recording with the audio: at most one for each set, since that links them all. */
export function confirmNear({ audio, candidates }: { audio: AudioRef; candidates: Candidate[] }): number[] {
  const confirmed = new Map<number, number>();
  const pcm = decodeAudio(audio);
  for (const { place, set, audio: other, lags } of candidates) {
    if (!confirmed.has(set) && isOneRecording(decodeAudio(other), pcm, lags)) {
      confirmed.set(set, place);
    }
  }
  return [...confirmed.values()];
}

/** Stores nothing if the install has changed meanwhile. */
export function storeNear(db: Database, publication: string, rows: object[]): void {
  db.transaction(() => {
    if (publicationOf(db) !== publication) return;
    db.exec('DELETE FROM near');
    insertAll(db, 'near', rows);
  }).immediate();
}

function publicationOf(db: Database): string {
  return column<string>(db, 'SELECT publication FROM install')[0];
}
