/** What finds a sound by ear, made from one decoding of each audio. */
import type { Database } from 'better-sqlite3';
import { describe } from '../../../shared/audio/matching/alike/describe.ts';
import { marksOf } from '../../../shared/audio/matching/identify/marks.ts';
import { decodeAudio } from '../install/audio.ts';
import { blobOf } from './blobs.ts';
import { storeMeasures } from './measure.ts';

export function storeFingerprints(db: Database, hashes: string[]): void {
  storeMeasures(db, 'fingerprints', hashes, (audio) => {
    const pcm = decodeAudio(audio);
    const { traits, anchors } = describe(pcm);
    return { traits: blobOf(traits), anchors: blobOf(anchors), marks: marksOf(pcm) };
  });
}
