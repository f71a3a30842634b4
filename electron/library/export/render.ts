import { dirname, join } from 'node:path';
import type { ExportSummary } from '../../../shared/export.ts';
import { EXTENSIONS } from '../../../shared/formats/cues.ts';
import { loops } from '../../../shared/playback/rules.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import type { Cue } from '../catalog/items.ts';
import { causeOf } from '../errors.ts';
import type { Job } from '../job.ts';
import type { Library } from '../library.ts';
import { cueProgram, levelFor, scoreOf } from '../play/score.ts';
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
  library: Library,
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
    return await library.retrying(() => {
      signal?.throwIfAborted();
      const { catalog } = library;
      const current = catalog.item(cue.id) as Cue | undefined;
      if (!current) throw new Error('its file has changed and no longer holds it');
      const program = cueProgram(catalog, current, { ...take, stopAt: Math.round(take.seconds * ENGINE_RATE) });
      const tags = { ...tagsOf(current, catalog), name: cue.name + EXTENSIONS[cue.kind], levels: [] };
      return library.pool.run('writeRender', { program, tags, cancelled, ...target });
    });
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

/** Writes `variations` performances of each cue, with seeds counting up from the take's. Each name holds its seed. */
export async function renderCues(
  library: Library,
  cues: Cue[],
  { variations, folder, overwrite, ...take }: Take & { variations: number; folder: string; overwrite: boolean },
  job: Job,
): Promise<ExportSummary> {
  const summary = newSummary(folder);
  const renders = cues.flatMap((cue) => Array.from({ length: variations }, (_, i) => ({ cue, i })));
  for (const [done, { cue, i }] of renders.entries()) {
    const own = { ...take, seed: (take.seed + i) >>> 0, last: i === 0 ? take.last : undefined };
    const name = renderName(library, cue, own);
    job.onProgress?.({ step: 'exporting', done, total: renders.length });
    try {
      job.signal?.throwIfAborted();
      const { written, clipped } = await renderCue(library, cue, own, { path: join(folder, name), overwrite }, job);
      tally(summary, cue.name, name, written);
      summary.clipped += clipped;
    } catch (error) {
      if (job.signal?.aborted) return { ...summary, cancelled: true };
      tally(summary, cue.name, name, { cause: causeOf(error) });
    }
  }
  return summary;
}

function renderName({ catalog }: Library, cue: Cue, { seed, level, seconds }: Take): string {
  const variant = catalog.namesakes(cue).indexOf(cue);
  const marks = [
    variant > 0 && `variant${variant + 1}`,
    level !== null && `level${level}`,
    loops(scoreOf(catalog, cue, levelFor(catalog, cue, level))) && `${seconds}s`,
    `seed${seed}`,
  ];
  return [safeName(cue.name) + EXTENSIONS[cue.kind], ...marks.filter(Boolean), 'wav'].join('.');
}
