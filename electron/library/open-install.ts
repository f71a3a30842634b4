import { EventEmitter } from 'node:events';
import { basename } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Overview, Phase } from '../../shared/app-state.ts';
import { DEFAULT_ENCODING } from '../../shared/formats/subtitles.ts';
import { explain, Stale } from './errors.ts';
import { findNear, isNearKnown } from './index/finding-near.ts';
import { IndexFile, indexPath, isIndexError } from './index/index-file.ts';
import type { Measure } from './index/measure.ts';
import { measureAudios, type Measuring } from './index/measuring.ts';
import { column } from './index/statements.ts';
import { updateIndex, type Update } from './index/update.ts';
import type { Install } from './install/find.ts';
import { pathsOf } from './install/sources.ts';
import { queue, unlessAborted, type Job } from './job.ts';
import { joinCollections } from './queries/kept.ts';
import { NOTHING_READ, overviewOf } from './queries/overview.ts';
import type { UserStore } from './user/store.ts';
import type { Pool, PoolJob } from './workers/pool.ts';
import type { Args, IndexTask, TaskInput, TaskOutput } from './workers/tasks.ts';

export interface Context {
  /** The folder of the index files. */
  indexes: string;
  pool: Pool;
  user: UserStore;
}

/** Runs `work` once more if a game file turns out to have changed, or an index to be damaged, after reading anew. */
export async function retrying<T>(installs: OpenInstall[], work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Stale) && !isIndexError(error)) throw error;
    await Promise.all(installs.map((install) => install.recover(error)));
    return work();
  }
}

/** One install with its index. It says when its `items`, its `analyses` or its `phase` have changed. */
export class OpenInstall extends EventEmitter<{ change: ['items' | 'phase' | Measure] }> {
  readonly context: Context;
  phase: Phase = { name: 'reading' };
  /** As of the last change of its items. */
  overview = NOTHING_READ;
  #install: Install;
  #encoding: string;
  #index: IndexFile;
  #publication?: string;
  #recovery?: Promise<void>;
  readonly #updates = queue();

  constructor(install: Install, context: Context, encoding?: string) {
    super();
    this.context = context;
    this.#install = install;
    this.#encoding = encoding ?? this.chosenEncoding ?? DEFAULT_ENCODING;
    this.#index = new IndexFile(indexPath(context.indexes, install, this.#encoding));
  }

  get path(): string {
    return this.#install.path;
  }

  get overlay(): string | undefined {
    return this.#install.overlay;
  }

  /** Tells it from the same files with another mod or none, in a report. */
  get title(): string {
    return this.overlay ? `${this.path} with ${basename(this.overlay)}` : this.path;
  }

  get encoding(): string {
    return this.#encoding;
  }

  /** What the user has said that the install's text is. */
  get chosenEncoding(): string | undefined {
    return this.context.user.setting(`encoding ${this.path}`) as string | undefined;
  }

  /** For the workers' tasks that are functions of a connection. */
  get index(): string {
    return this.#index.path;
  }

  get indexFailure(): string | null {
    return this.#index.failure;
  }

  /** Runs a query on the index as it is at one moment, with no second try. */
  readNow<Rest extends unknown[], T>(query: (db: Database, ...rest: Rest) => T, ...rest: Rest): T {
    const { db } = this.#index;
    joinCollections(db, this.path, this.context.user);
    return db.transaction(() => query(db, ...rest))();
  }

  read<Rest extends unknown[], T>(query: (db: Database, ...rest: Rest) => T, ...rest: Rest): Promise<T> {
    return retrying([this], () => this.readNow(query, ...rest));
  }

  /** For a query that takes long. It can't see the user's collections. */
  readInWorker<T extends IndexTask>(task: T, ...args: Args<T>): Promise<TaskOutput<T>> {
    return retrying([this], () => this.context.pool.run(task, { index: this.index, args } as TaskInput<T>));
  }

  /** Brings the index up to date with the files. */
  update(update: Update = {}): Promise<void> {
    return unlessAborted(
      this.#updates(() => this.#refresh(update)),
      update.signal,
    );
  }

  /** Finds the waveform and loudness of each audio that has none yet, or only of those with these hashes. */
  analyse(job: Job = {}, hashes?: string[]): Promise<void> {
    return this.measure({ ...job, table: 'analyses', task: 'storeAnalyses', step: 'analysing', hashes });
  }

  /** Makes the fingerprint of each audio that has none yet. */
  fingerprint(job: PoolJob = {}): Promise<void> {
    return this.measure({
      ...job,
      table: 'fingerprints',
      task: 'storeFingerprints',
      step: 'fingerprinting',
      effort: 3,
    });
  }

  /** Looks for near duplicates, unless that is done for the sounds as they are now. */
  async findNear(job: PoolJob = {}): Promise<void> {
    while (!(await this.read(isNearKnown))) {
      await this.fingerprint(job);
      await retrying([this], () => findNear(this.#index, this.context.pool, job));
      this.emit('change', 'fingerprints');
    }
  }

  /** Fills a table that has a row for each audio. */
  measure(measuring: Measuring): Promise<void> {
    const changed = (): boolean => this.emit('change', measuring.table);
    return retrying([this], () => measureAudios(this.#index, this.context.pool, measuring, changed));
  }

  /** Updates and analyses for a window: levels appear as they finish, and the phase tells how it went. */
  async keepUp(job: Job): Promise<void> {
    try {
      this.#enter({ name: 'reading' });
      await this.update({ ...job, levelByLevel: true });
      this.#enter({ name: 'analysing' });
      // Another update may bring new sounds while these are being analysed.
      for (let seen: Overview | undefined; seen !== this.overview;) {
        seen = this.overview;
        await this.analyse(job);
        await this.findNear({ ...job, background: true });
      }
      this.#enter({ name: 'ready' });
    } catch (error) {
      this.#enter(job.signal?.aborted ? { name: 'cancelled' } : { name: 'unreadable', cause: explain(error) });
    }
  }

  /** Shows the install in another encoding, or with another overlay or none. The old rows stay until the new are there. */
  async change({
    encoding = this.#encoding,
    overlay = this.overlay,
    passedOver = this.#install.passedOver,
  }: {
    encoding?: string;
    overlay?: string | null;
    passedOver?: string[];
  }): Promise<void> {
    const install = { ...this.#install, overlay: overlay ?? undefined, passedOver };
    await this.#updates(async () => {
      const index = new IndexFile(indexPath(this.context.indexes, install, encoding));
      await updateIndex({ ...this.context, install, encoding, index }, {}, () => {});
      this.#index.close();
      [this.#install, this.#encoding, this.#index] = [install, encoding, index];
      this.#announce();
    });
  }

  async chooseEncoding(encoding: string): Promise<void> {
    this.context.user.setSetting(`encoding ${this.path}`, encoding);
    await this.change({ encoding });
  }

  /** See `retrying`. Failures that come together share one recovery. */
  recover(error: unknown): Promise<void> {
    const distrust: Update['distrust'] = (source) => error instanceof Stale && pathsOf(source).includes(error.path);
    return (this.#recovery ??= this.#updates(() => {
      if (isIndexError(error)) this.#index.mend(error, false);
      return this.#refresh({ distrust });
    }).finally(() => (this.#recovery = undefined)));
  }

  /** Waits for an update that is under way. The install opens again when it is next used. */
  close(): Promise<void> {
    return this.#updates(() => this.#index.close());
  }

  async #refresh(update: Update): Promise<void> {
    const indexing = { ...this.context, install: this.#install, encoding: this.#encoding, index: this.#index };
    await updateIndex(indexing, update, () => this.#announce());
  }

  #announce(): void {
    const [publication] = column<string>(this.#index.db, 'SELECT publication FROM install');
    if (publication === this.#publication) return;
    [this.#publication, this.overview] = [publication, this.readNow(overviewOf)];
    this.emit('change', 'items');
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.emit('change', 'phase');
  }
}
