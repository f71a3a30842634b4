import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { FrameRange } from '../../../shared/audio/pcm.ts';
import type { Conversion } from '../../../shared/conversion.ts';
import type { ExportSummary } from '../../../shared/export.ts';
import { EXTENSIONS } from '../../../shared/formats/cues.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import { loops, varies } from '../../../shared/playback/rules.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import { withoutAif } from '../../../shared/text.ts';
import { causeOf } from '../errors.ts';
import type { Job } from '../job.ts';
import { retrying, type OpenInstall } from '../open-install.ts';
import { cueProgram } from '../play/cue-program.ts';
import { itemsWithIds, itemWithId, namesakesOf, type Cue } from '../queries/items.ts';
import { rangeMarks, safeName } from './file-name.ts';
import { sweepFolder } from './hidden-files.ts';
import { notOfKind } from './left-out.ts';
import { addToManifest, hasManifest, type ManifestFile } from './manifest.ts';
import { newSummary, tally } from './summary.ts';
import { tagsOf } from './tags.ts';
import type { Rendered, RenderJob } from './write-render.ts';
import type { Destination } from './writer.ts';

export interface Take extends Partial<Conversion> {
  seed: number;
  level: number | null;
  /** When a looping ambient is stopped. */
  seconds: number;
  /** Every part once, with markers. */
  eachOnce?: boolean;
  /** The one sound of a group to draw. */
  only?: number;
  range?: FrameRange;
}

/** Writes one performance of a cue. */
export async function renderCue(
  install: OpenInstall,
  cue: Cue,
  take: Take,
  destination: Destination,
  { signal }: Job = {},
): Promise<Rendered> {
  await sweepFolder(dirname(destination.path));
  const cancelled = new Int32Array(new SharedArrayBuffer(4));
  const cancel = (): number => Atomics.store(cancelled, 0, 1);
  signal?.addEventListener('abort', cancel);
  try {
    return await retrying([install], () => {
      signal?.throwIfAborted();
      const { range, rate = null, normalize = null } = take;
      const [program, tags] = [install.readNow(programOf, cue, take), install.readNow(renderTags, cue)];
      const conversion = { rate, normalize };
      return install.context.pool.run('writeRender', { program, range, conversion, tags, cancelled, ...destination });
    });
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

/** Writes `variations` performances of each cue that varies, with seeds counting up from the take's. */
export async function renderCues(
  install: OpenInstall,
  ids: number[],
  { variations, folder, overwrite, ...take }: Take & { variations: number; folder: string; overwrite: boolean },
  job: Job,
): Promise<ExportSummary> {
  const summary = { ...newSummary(folder), leftOut: await install.read(notOfKind, ids, 'cue') };
  const listed: ManifestFile[] = [];
  const cues = (await install.read(itemsWithIds, ids)).filter((item) => item.kind !== 'sound');
  const renders = cues.flatMap((cue) => Array.from({ length: variations }, (_, i) => ({ cue, i })));
  let previous: string | undefined;
  for (const [done, { cue, i }] of renders.entries()) {
    const own = { ...take, seed: (take.seed + i) >>> 0 };
    job.onProgress?.({ step: 'exporting', done, total: renders.length });
    const path = `${await install.read(renderStem, cue, own)}.wav`;
    if (path === previous) continue;
    previous = path;
    try {
      const result = await renderCue(install, cue, own, { path: join(folder, path), overwrite }, job);
      tally(summary, cue.name, path, result);
      listed.push({ ...result, path, result, tags: await install.read(renderTags, cue) });
    } catch (error) {
      if ((summary.cancelled = job.signal?.aborted ?? false)) break;
      tally(summary, cue.name, path, { cause: causeOf(error) });
    }
  }
  if (await hasManifest(folder)) await addToManifest(install.context.pool, listed, summary);
  return summary;
}

/** A file's name without its extension. It holds the seed wherever that matters. */
export function renderStem(db: Database, cue: Cue, take: Take): string {
  const { score } = programOf(db, cue, take);
  const variant = namesakesOf(db, cue).findIndex(({ id }) => id === cue.id);
  const sound = take.only === undefined ? undefined : itemWithId(db, take.only);
  const marks = [
    sound && safeName(withoutAif(sound.name), 40),
    variant > 0 && `variant${variant + 1}`,
    take.level !== null && `level${take.level}`,
    take.eachOnce ? 'each-once' : loops(score) && `${Number(take.seconds.toFixed(2))}s`,
    varies(score) && `seed${take.seed}`,
    ...rangeMarks(take.range),
  ];
  return [safeName(cue.name) + EXTENSIONS[cue.kind], ...marks.filter(Boolean)].join('.');
}

function programOf(db: Database, { id }: Cue, { seed, level, seconds, eachOnce, only }: Take): RenderJob['program'] {
  const program = cueProgram(db, { id, seed, level, only, stopAt: eachOnce ? 0 : Math.round(seconds * ENGINE_RATE) });
  return { ...program, performance: { ...program.performance, eachOnce } };
}

function renderTags(db: Database, cue: Cue): Tags {
  return { ...tagsOf(db, cue), name: cue.name + EXTENSIONS[cue.kind], levels: [] };
}
