import type { Database } from 'better-sqlite3';
import type { LikelyPair } from '../../../shared/audio/matching/alike/shortlist.ts';
import type { AudioRef } from '../install/audio.ts';
import type { Pool, PoolJob } from '../workers/pool.ts';
import type { IndexFile } from './index-file.ts';
import { first } from './statements.ts';

/** Comparing costs as much as decoding this many times as many bytes. */
const EFFORT = 20;

/** Whether near duplicates have been looked for among the sounds as they are now. */
export function isNearKnown(db: Database): boolean {
  return !first(db, 'SELECT 1 FROM items WHERE hash NOT NULL AND hash NOT IN (SELECT hash FROM near)');
}

/** Has the workers fill the table `near` from the fingerprints. Audios that confirmed pairs link are one recording. */
export async function findNear({ path: index }: IndexFile, pool: Pool, job: PoolJob): Promise<void> {
  const { publication, audios, pairs } = await pool.run('shortlistNear', { index, args: [] });
  const partners = audios.map((): string | null => null);
  // Each audio leads to an earlier one of its recording, and the first leads to itself.
  const earlier = [...audios.keys()];
  function firstOf(audio: number): number {
    while (earlier[audio] !== audio) audio = earlier[audio] = earlier[earlier[audio]];
    return audio;
  }
  await pool.all('confirmNear', byLarger(pairs, audios), {
    ...job,
    step: 'comparing',
    input: ([b, its]) => ({
      audio: audios[b],
      candidates: its.map(({ a, lags }) => ({ audio: audios[a], place: a, set: firstOf(a), lags })),
    }),
    bytes: ([b, its]) => its.reduce((sum, { a }) => sum + audios[a].size * EFFORT, audios[b].size),
    done([b], confirmed) {
      for (const a of confirmed) {
        const firsts = [a, b].map(firstOf);
        earlier[Math.max(...firsts)] = Math.min(...firsts);
        partners[a] ??= audios[b].hash;
        partners[b] ??= audios[a].hash;
      }
    },
  });
  const rows = audios.map(({ hash }, audio) => {
    const partner = partners[audio];
    return { hash, recording: partner ? firstOf(audio) : null, partner };
  });
  await pool.run('storeNear', { index, args: [publication, rows] });
}

/** So that each audio is decoded once for all its smaller candidates, which by then are mostly sorted into sets. */
function byLarger(pairs: LikelyPair[], audios: AudioRef[]): [number, LikelyPair[]][] {
  const turned = pairs.map(({ a, b, lags }) =>
    audios[a].size > audios[b].size ? { a: b, b: a, lags: lags.map((lag) => -lag) } : { a, b, lags },
  );
  return [...Map.groupBy(turned, ({ b }) => b)].sort(([first], [second]) => audios[first].size - audios[second].size);
}
