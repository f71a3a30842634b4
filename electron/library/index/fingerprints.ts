/** What finds a sound by ear, made from one decoding of each audio. */
import type { Database } from 'better-sqlite3';
import { decode } from '../../../shared/audio/decode.ts';
import { describe } from '../../../shared/audio/matching/alike/describe.ts';
import { marksOf } from '../../../shared/audio/matching/identify/marks.ts';
import { readAudio } from '../install/audio.ts';
import { scratchBytes, scratchSamples, spareFloats } from '../workers/scratch.ts';
import { blobOf } from './blobs.ts';
import { storeMeasures } from './measure.ts';

export function storeFingerprints(db: Database, hashes: string[]): void {
  storeMeasures(db, 'fingerprints', hashes, (audio) => {
    const pcm = decode(audio.format, readAudio(audio, scratchBytes(audio.size)), scratchSamples);
    const { traits, anchors } = describe(pcm, spareFloats);
    return { traits: blobOf(traits), anchors: blobOf(anchors), marks: marksOf(pcm) };
  });
}
