import type { Database } from 'better-sqlite3';
import { joinFinds, type Heard } from '../../../shared/audio/matching/identify/heard.ts';
import type { Match } from '../../../shared/identify.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import { column } from '../index/statements.ts';
import { unlessAborted, type Job } from '../job.ts';
import { retrying, type OpenInstall } from '../open-install.ts';
import { soundRows } from '../queries/rows.ts';
import { starts, usesOf } from '../queries/uses.ts';

/** A match with this much evidence scores one half. The weakest match that is reported scores a third. */
const HALF_SURE = 500;
/** A window is as much work as decoding this many bytes, so each makes a batch of its own. */
const WINDOW_BYTES = 20_000_000;

/** The install's sounds that are heard in an audio file, the surest first. `name` stands for the path in errors. */
export async function identify(
  install: OpenInstall,
  file: { path: string; name?: string },
  job: Job = {},
): Promise<Match[]> {
  const { pool } = install.context;
  const windows = await unlessAborted(pool.run('readClip', file), job.signal);
  return retrying([install], async () => {
    await install.fingerprint(job);
    const finds: Heard<string>[] = [];
    const searching = pool.all('searchWindow', windows, {
      ...job,
      step: 'identifying',
      input: (window) => ({ index: install.index, args: [window] }),
      bytes: () => WINDOW_BYTES,
      done: ({ offset }, heard) => finds.push(...heard.map((find) => ({ ...find, start: find.start + offset }))),
    });
    await unlessAborted(searching, job.signal);
    return install.readNow(matchesOf, joinFinds(finds));
  });
}

/** Sounds that share an audio can't be told apart, so each of them is a match. */
function matchesOf(db: Database, finds: Heard<string>[]): Match[] {
  const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;
  return finds.flatMap(({ sought, start, pitch, evidence }) =>
    soundRows(db, column(db, 'SELECT id FROM items WHERE hash = ? ORDER BY place', sought)).map((sound) => ({
      sound,
      start: rounded(start / ENGINE_RATE),
      pitch: rounded(pitch),
      score: rounded(evidence / (evidence + HALF_SURE)),
      playedBy: [
        ...new Set(
          usesOf(db, sound.id)
            .filter(starts)
            .map(({ label }) => label),
        ),
      ],
    })),
  );
}
