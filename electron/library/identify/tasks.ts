/** The workers' side of `identify`. */
import { basename } from 'node:path';
import type { Database } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { Heard } from '../../../shared/audio/matching/identify/heard.ts';
import { search } from '../../../shared/audio/matching/identify/search.ts';
import { windowsOf, type Window } from '../../../shared/audio/matching/identify/windows.ts';
import { toMono } from '../../../shared/audio/matching/mono.ts';
import type { Pcm } from '../../../shared/audio/pcm.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { withTrack } from '../audio-files/open.ts';
import { readAudioFile } from '../audio-files/read.ts';
import { audiosWithHashes } from '../index/audio-refs.ts';
import { onSnapshot } from '../index/connection.ts';
import { decodeAudio } from '../install/audio.ts';
import { soughtAudios } from './sought.ts';

/** The decoded sounds that one search keeps at hand. */
const KEPT_SAMPLES = 2 ** 24;

export async function readClip({ path, name = basename(path) }: { path: string; name?: string }): Promise<Window[]> {
  // A compressed file's length is an estimate, so a fraction of a second more is let through.
  const seconds = await withTrack(path, async ({ frames, rate }) => Math.floor(frames / rate));
  if (seconds > LIMITS.clipSeconds) {
    throw new Error(`${name} is longer than ${LIMITS.clipSeconds / 60} minutes. Cut out the part that you want.`);
  }
  return windowsOf(toMono(await readAudioFile(path)));
}

/** What is heard in one window. An audio is named by its hash. */
export const searchWindow = onSnapshot((db: Database, { samples, range }: Window): Heard<string>[] => {
  const decoded = new LRUCache<string, Pcm>({
    maxSize: KEPT_SAMPLES,
    sizeCalculation: (pcm) => pcm.samples.length,
    memoMethod: (hash) => decodeAudio(audiosWithHashes(db, [hash])[0]),
  });
  const heard = search(samples, range, soughtAudios(db), ({ hash }) => decoded.memo(hash));
  return heard.map((find) => ({ ...find, sought: find.sought.hash }));
});
