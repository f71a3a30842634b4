import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { ExportSummary } from '../../../shared/export.ts';
import { EXTENSIONS } from '../../../shared/formats/cues.ts';
import { loops } from '../../../shared/playback/rules.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import { causeOf } from '../errors.ts';
import type { Job } from '../job.ts';
import { retrying, type OpenInstall } from '../open-install.ts';
import { cueProgram } from '../play/cue-program.ts';
import { itemsWithIds, namesakesOf, type Cue } from '../queries/items.ts';
import { levelFor, scoreOf } from '../queries/score.ts';
import { safeName } from './file-name.ts';
import { newSummary, tally } from './summary.ts';
import { tagsOf } from './tags.ts';
import type { Rendered } from './write-render.ts';
import { sweepFolder, type Target } from './writer.ts';

export interface Take {
  seed: number;
  level: number | null;
  /** When a looping ambient is stopped. */
  seconds: number;
  last?: number;
}

/** Writes one performance of a cue. */
export async function renderCue(
  install: OpenInstall,
  cue: Cue,
  take: Take,
  target: Target,
  { signal }: Job = {},
): Promise<Rendered> {
  await sweepFolder(dirname(target.path));
  const cancelled = new Int32Array(new SharedArrayBuffer(4));
  const cancel = (): number => Atomics.store(cancelled, 0, 1);
  signal?.addEventListener('abort', cancel);
  try {
    return await retrying([install], () => {
      signal?.throwIfAborted();
      const program = install.readNow(cueProgram, {
        ...take,
        id: cue.id,
        stopAt: Math.round(take.seconds * ENGINE_RATE),
      });
      const tags = { ...install.readNow(tagsOf, cue), name: cue.name + EXTENSIONS[cue.kind], levels: [] };
      return install.context.pool.run('writeRender', { program, tags, cancelled, ...target });
    });
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

/** Writes `variations` performances of each cue, with seeds counting up from the take's. Each name holds its seed. */
export async function renderCues(
  install: OpenInstall,
  ids: number[],
  { variations, folder, overwrite, ...take }: Take & { variations: number; folder: string; overwrite: boolean },
  job: Job,
): Promise<ExportSummary> {
  const summary = newSummary(folder);
  const cues = (await install.read(itemsWithIds, ids)).filter((item) => item.kind !== 'sound');
  const renders = cues.flatMap((cue) => Array.from({ length: variations }, (_, i) => ({ cue, i })));
  for (const [done, { cue, i }] of renders.entries()) {
    const own = { ...take, seed: (take.seed + i) >>> 0, last: i === 0 ? take.last : undefined };
    const name = await install.read(renderName, cue, own);
    job.onProgress?.({ step: 'exporting', done, total: renders.length });
    try {
      job.signal?.throwIfAborted();
      const { written, clipped } = await renderCue(install, cue, own, { path: join(folder, name), overwrite }, job);
      tally(summary, cue.name, name, written);
      summary.clipped += clipped;
    } catch (error) {
      if (job.signal?.aborted) return { ...summary, cancelled: true };
      tally(summary, cue.name, name, { cause: causeOf(error) });
    }
  }
  return summary;
}

function renderName(db: Database, cue: Cue, { seed, level, seconds }: Take): string {
  const variant = namesakesOf(db, cue).findIndex(({ id }) => id === cue.id);
  const marks = [
    variant > 0 && `variant${variant + 1}`,
    level !== null && `level${level}`,
    loops(scoreOf(db, cue, levelFor(cue, level))) && `${seconds}s`,
    `seed${seed}`,
  ];
  return [safeName(cue.name) + EXTENSIONS[cue.kind], ...marks.filter(Boolean), 'wav'].join('.');
}
