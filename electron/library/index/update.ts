import { causeOf } from '../errors.ts';
import type { Install } from '../install/find.ts';
import { listSources, type Source } from '../install/sources.ts';
import type { Job } from '../job.ts';
import { inBatches, type Pool } from '../workers/pool.ts';
import type { TaskInput } from '../workers/tasks.ts';
import { indexPath, isIndexError, type IndexFile } from './index-file.ts';
import { all, first } from './statements.ts';

export interface Update extends Job {
  /** Picks the sources to read again even if their stamps are the same. */
  distrust?: (source: Source) => boolean;
  /** Asks for the levels of a new install to be published as they finish. */
  levelByLevel?: boolean;
}

export interface Indexing {
  install: Install;
  encoding: string;
  index: IndexFile;
  /** The folder of the index files. */
  indexes: string;
  pool: Pool;
}

/** Publishing some levels may take this share of one thread's time. */
const PUBLISHING_SHARE = 0.25;
/** What reading a small file costs, as a number of bytes of audio. */
const FILE_BYTES = 20_000;

/** Brings the index up to date with the files. Workers do all the reading and writing. `look` is called whenever there may be new rows. */
export async function updateIndex(indexing: Indexing, update: Update, look: () => void): Promise<void> {
  const { install, encoding, index, indexes } = indexing;
  const plain = { ...install, overlay: undefined };
  index.followFile();
  await index.startFrom([indexPath(indexes, plain, encoding), indexPath(indexes, plain)]);
  for (let failed = false; ; failed = true) {
    try {
      return await readChanges(indexing, update, look).then(look);
    } catch (error) {
      if (!isIndexError(error)) throw error;
      index.mend(error, failed);
    }
  }
}

async function readChanges(indexing: Indexing, update: Update, look: () => void): Promise<void> {
  const { install, encoding, index, pool } = indexing;
  let sources = await listSources(install, update.signal);
  const publish = (): Promise<void> =>
    pool.run('publish', { index: index.path, args: [install, encoding, sources.map(({ file }) => file)] });

  const changed = unread(index, sources, update.distrust);
  if (changed.length === 0 && isPublished(indexing, sources)) return;
  const early = update.levelByLevel && !first(index.db, 'SELECT 1 FROM install WHERE complete');
  // If this fails, so does the last publishing, which reports it.
  const sofar = rationed(() => publish().then(look));
  await store(indexing, changed, update, early ? sofar.ask : undefined).finally(sofar.idle);

  // A file that changed while it was being read gets one more try.
  const stamps = new Set(sources.map(({ file, stamp }) => `${stamp} ${file}`));
  if (first(index.db, 'SELECT 1 FROM sources WHERE stamp IS NULL')) {
    sources = await listSources(install, update.signal);
    await store(
      indexing,
      sources.filter(({ file, stamp }) => !stamps.has(`${stamp} ${file}`)),
      update,
    );
  }
  await publish();
}

function unread({ db }: IndexFile, sources: Source[], distrust: Update['distrust']): Source[] {
  const rows = all<{ file: string; stamp: string | null }>(db, 'SELECT file, stamp FROM sources ORDER BY id');
  const stamps = new Map(rows.map(({ file, stamp }) => [file, stamp]));
  return sources.filter((source) => stamps.get(source.file) !== source.stamp || distrust?.(source));
}

/** Whether queries see exactly these sources. The caller has checked that all of them are stored. */
function isPublished({ index, encoding }: Indexing, sources: Source[]): boolean {
  const published = `
    SELECT 1 FROM install WHERE complete AND encoding = ?
      AND (SELECT count(*) = ? AND count(place) = count(*) FROM sources)`;
  return first(index.db, published, encoding, sources.length) !== undefined;
}

async function store(indexing: Indexing, sources: Source[], job: Job, onLevel?: () => void): Promise<void> {
  const { install, index, pool } = indexing;
  const inputOf = (some: Source[]): TaskInput<'storeSources'> => ({ index: index.path, args: [install.path, some] });
  const failed: Source[] = [];
  let left = sources.length;
  await pool.each(
    'storeSources',
    inBatches(sources, ({ size }) => size + FILE_BYTES),
    {
      ...job,
      step: 'reading',
      input: ({ items }) => inputOf(items),
      bytes: ({ bytes }) => bytes,
      done({ items }, outcome) {
        if (!outcome.ok) failed.push(...items);
        else if ((left -= items.length) > 1) onLevel?.();
      },
    },
  );
  job.signal?.throwIfAborted();
  // The files of a failed batch are read one by one, so a file that crashes its worker affects no other.
  for (const source of failed) {
    await pool.run('storeSources', inputOf([source])).catch((error) => {
      if (isIndexError(error)) throw error;
      return pool.run('storeSources', inputOf([{ ...source, unreadable: causeOf(error) }]));
    });
  }
}

/** Runs work when asked, unless it has lately taken more than its share of the time. */
function rationed(work: () => Promise<void>): { ask(): void; idle(): Promise<unknown> } {
  let running: Promise<unknown> = Promise.resolve();
  let due = 0;
  return {
    ask() {
      const start = performance.now();
      if (start < due) return;
      due = Infinity;
      running = Promise.allSettled([work()]).then(() => (due = start + (performance.now() - start) / PUBLISHING_SHARE));
    },
    idle: () => running,
  };
}
