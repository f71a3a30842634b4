import { hash } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Analysis } from '../../shared/audio/analysis.ts';
import { DEFAULT_ENCODING } from '../../shared/formats/subtitles.ts';
import { loadAnalyses, saveAnalyses, type AnalysisRow } from './catalog/analysis-queries.ts';
import { Catalog } from './catalog/catalog.ts';
import { Digest } from './catalog/digest.ts';
import { prepareFacets } from './catalog/facets.ts';
import { withIds, type FrontPage } from './catalog/front-page.ts';
import { IndexFile } from './catalog/index-file.ts';
import { Indexer } from './catalog/indexer.ts';
import { audioOf, createIds, type Sound } from './catalog/items.ts';
import { Stale } from './errors.ts';
import type { Install } from './install/find.ts';
import type { Source } from './install/sources.ts';
import { queue, unlessAborted, type Job } from './job.ts';
import type { Collections } from './user/collections.ts';
import type { UserStore } from './user/store.ts';
import type { Pool, Work } from './workers/pool.ts';
import type { Task } from './workers/tasks.ts';

/** For the listener to draw its first list, before hashing takes every core. */
const HEAD_START_MS = 80;
/** Analyses are stored while the workers go on, so little is left for the end and a kill loses little. */
const SAVED_AT_ONCE = 250;

export interface Context {
  /** The folder of the index files. */
  indexes: string;
  pool: Pool;
  user: UserStore;
}

/** One open install: the whole product, without a window. */
export class Library {
  readonly install: Install;
  readonly pool: Pool;
  readonly analyses = new Map<string | null, Analysis>();
  catalog: Catalog;
  encoding: string;
  /** Called when `catalog` is replaced. With a listener, a new install is searchable before it is hashed. */
  onChange?: () => void;
  readonly #user: UserStore;
  readonly #index: IndexFile;
  readonly #indexer: Indexer;
  readonly #ids = createIds();
  readonly #updates = queue();
  #revision = -1;
  /** The catalog whose front page is stored. */
  #fronted?: Catalog;

  constructor(install: Install, { indexes, pool, user }: Context, encoding?: string) {
    this.install = install;
    this.pool = pool;
    this.#user = user;
    this.#index = new IndexFile(join(indexes, `${hash('sha256', install.path).slice(0, 16)}.sqlite`));
    this.#indexer = new Indexer(install, this.#index, pool);
    this.encoding = encoding ?? (user.setting(`encoding ${install.path}`) as string | undefined) ?? DEFAULT_ENCODING;
    this.catalog = this.#newCatalog();
  }

  get collections(): Collections {
    return this.#user.collections;
  }

  get indexFailure(): string | null {
    return this.#index.failure;
  }

  /** Brings the catalog up to date with the files. Afterwards every copy is hashed. */
  update(job: Job = {}, distrust?: (source: Source) => boolean): Promise<void> {
    const updating = this.#updates(async () => {
      await this.#indexer.read(job, distrust);
      if (this.onChange && this.catalog.indexed.length === 0) {
        await this.#publish();
        if (!this.catalog.hashed) await setTimeout(HEAD_START_MS);
      }
      if ((await this.#indexer.hash(job)).stale) {
        await this.#indexer.read(job);
        await this.#indexer.hash(job);
      }
      await this.#publish();
    });
    return unlessAborted(updating, job.signal);
  }

  /** Answers from the index alone where it can, for a process that asks one question and ends. */
  digest(job: Job = {}): Digest {
    return new Digest(this, this.#index, job);
  }

  /** With its waveforms, if the index holds it for the files as they are now. It takes no catalog. */
  async frontPage(job: Job): Promise<FrontPage | undefined> {
    const stored = await this.digest(job).stored('front');
    if (stored) await this.recallAnalyses(stored.cards);
    return stored && withIds(stored, this.#ids);
  }

  /** For the next launch. The catalog must be hashed. */
  async keepFrontPage(): Promise<void> {
    if (this.#fronted !== this.catalog) await this.digest().keep('front', (this.#fronted = this.catalog));
  }

  /** Fills `analyses` for those of the sounds that the index has them for. */
  async recallAnalyses(sounds: { hash: string | null }[]): Promise<void> {
    const hashes = sounds.flatMap((sound) => sound.hash ?? []);
    for (const { hash, ...analysis } of (await this.#index.peek((step) => loadAnalyses(step, hashes))) ?? []) {
      this.analyses.set(hash, analysis);
    }
  }

  /** Fills `analyses` for the sounds, from the index or by decoding each audio once. */
  async analyse(job: Job = {}, sounds = this.catalog.sounds): Promise<void> {
    const waiting = (): Sound[] => sounds.filter((sound) => !this.analyses.has(sound.hash));
    await this.recallAnalyses(waiting());
    const fresh: AnalysisRow[] = [];
    const save = (): Promise<void> => {
      const rows = fresh.splice(0);
      return this.#index.use((step) => saveAnalyses(step, rows));
    };
    await this.eachAudio('analyse', waiting(), {
      ...job,
      step: 'analysing',
      input: ([sound]) => audioOf(sound),
      done: ([{ hash }], outcome) => {
        if (!outcome.ok || hash === null) return;
        this.analyses.set(hash, outcome.value);
        if (fresh.push({ hash, ...outcome.value }) === SAVED_AT_ONCE) void save();
      },
    });
    await save();
  }

  /**
   * Runs a task once for each audio among the sounds. Where a file turns out to have changed, it is indexed again and
   * its sounds get a second try as they are now.
   */
  async eachAudio<T extends Task>(task: T, sounds: Sound[], work: Omit<Work<T, Sound[]>, 'bytes'>): Promise<void> {
    const run = (among: Sound[], done: typeof work.done): Promise<void> =>
      this.pool.each(task, [...Map.groupBy(among, (sound) => sound.hash).values()], {
        ...work,
        bytes: ([{ audio }]) => audio.size,
        done,
      });
    const stale: Sound[] = [];
    await run(sounds, (same, outcome) =>
      !outcome.ok && outcome.stale ? stale.push(...same) : work.done(same, outcome),
    );
    if (stale.length === 0 || work.signal?.aborted) return;

    const files = new Set(stale.flatMap(({ copies }) => copies.map(({ source }) => source.file)));
    await this.update({}, ({ file }) => files.has(file));
    const current = stale.flatMap((sound) => {
      const had = new Set(sound.copies.map(({ source }) => source.file));
      const now = this.catalog
        .named(sound.name)
        .filter(({ copies }) => copies.some(({ source }) => had.has(source.file)));
      if (now.length === 0)
        work.done([sound], { ok: false, cause: 'its file has changed and no longer holds it whole' });
      return now;
    });
    await run([...new Set(current)], work.done);
  }

  /** Runs `work` again, on a fresh catalog, if a file that it read has changed. */
  async retrying<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Stale)) throw error;
      await this.update({}, ({ path, raw }) => [path, ...raw].includes(error.path));
      return work();
    }
  }

  setEncoding(encoding: string): Promise<void> {
    this.encoding = encoding;
    this.#user.setSetting(`encoding ${this.install.path}`, encoding);
    this.#revision = -1;
    return this.#updates(() => this.#publish());
  }

  /** Waits for the index to be written. */
  close(): Promise<void> {
    return this.#updates(() => this.#index.close());
  }

  async #publish(): Promise<void> {
    if (this.#revision === this.#indexer.revision) return;
    this.#revision = this.#indexer.revision;
    const catalog = this.#newCatalog();
    if (this.onChange) await catalog.prepare().then(() => prepareFacets(catalog));
    this.catalog = catalog;
    this.onChange?.();
  }

  #newCatalog(): Catalog {
    const { indexed, unreadable } = this.#indexer;
    return new Catalog({ install: this.install, indexed, unreadable, encoding: this.encoding, ids: this.#ids });
  }
}
