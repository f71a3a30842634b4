import type { Problem } from '../../../shared/model.ts';
import { isHashed, noFacts } from '../install/facts.ts';
import type { Install } from '../install/find.ts';
import { listSources, type Source } from '../install/sources.ts';
import type { Job } from '../job.ts';
import type { Pool } from '../workers/pool.ts';
import { sweepAnalyses } from './analysis-queries.ts';
import { loadFacts, saveFacts, sweepFacts, type Indexed } from './fact-queries.ts';
import { hashSources } from './hashing.ts';
import type { IndexFile } from './index-file.ts';

/** What a level file costs a worker to read, next to a `.oni` file or a script. */
const LEVEL_BYTES = 2_000_000;

/**
 * Keeps the facts of an install's sources up to date, from the index where it can and from the files where it must.
 * What this process has read never depends on what another does to the index meanwhile.
 */
export class Indexer {
  /** Counts the changes to `indexed` and `unreadable`. */
  revision = 0;
  indexed: Indexed[] = [];
  unreadable: Problem[] = [];
  readonly #install: Install;
  readonly #index: IndexFile;
  readonly #pool: Pool;
  readonly #unsaved = new Set<Indexed>();

  constructor(install: Install, index: IndexFile, pool: Pool) {
    this.#install = install;
    this.#index = index;
    this.#pool = pool;
  }

  /** Reads the tables of new and changed sources, and of those that `distrust` picks whatever their stamps. */
  async read(job: Job, distrust?: (source: Source) => boolean): Promise<void> {
    const { sources, unreadable } = await listSources(this.#install, job.signal);
    const known = new Map(this.indexed.map((entry) => [entry.source.file, entry]));
    const current = new Map<Source, Indexed>();
    const trusted = sources.filter((source) => !distrust?.(source));
    for (const source of trusted) {
      const entry = known.get(source.file);
      if (entry?.source.stamp === source.stamp && !entry.facts.passing) current.set(source, entry);
    }
    const missing = (among: Source[]): Source[] => among.filter((source) => !current.has(source));

    for (const entry of (await this.#index.use((step) => loadFacts(step, missing(trusted)))) ?? []) {
      current.set(entry.source, entry);
    }
    const fresh: Indexed[] = [];
    await this.#pool.each('readSource', missing(sources), {
      ...job,
      step: 'reading',
      input: (source) => source,
      bytes: ({ raw }) => raw.length * LEVEL_BYTES,
      done: (source, outcome) => fresh.push({ source, facts: outcome.ok ? outcome.value : failed(outcome.cause) }),
    });
    job.signal?.throwIfAborted();
    for (const entry of fresh) {
      current.set(entry.source, entry);
      this.#unsaved.add(entry);
    }

    const indexed = sources.flatMap((source) => current.get(source) ?? []);
    const same = indexed.length === this.indexed.length && indexed.every((entry, i) => entry === this.indexed[i]);
    if (!same || unreadable.length !== this.unreadable.length) this.revision++;
    this.indexed = indexed;
    this.unreadable = unreadable;
  }

  /**
   * Hashes the copies that are not hashed yet, and then stores what is new without making the caller wait.
   * `stale` says that a source changed after its tables were read.
   */
  async hash(job: Job): Promise<{ stale: boolean }> {
    const unhashed = this.indexed.filter(({ facts }) => !isHashed(facts));
    const { stale } = await hashSources(this.#pool, unhashed, job);
    if (unhashed.some(({ facts }) => isHashed(facts))) this.revision++;
    this.#save();
    job.signal?.throwIfAborted();
    return { stale };
  }

  #save(): void {
    const whole = this.indexed.filter(({ facts }) => isHashed(facts) && !facts.passing);
    const unsaved = whole.filter((entry) => this.#unsaved.delete(entry));
    if (unsaved.length === 0) return;
    const files = this.indexed.map(({ source }) => source.file);
    const { resets } = this.#index;
    void this.#index.use(async (step) => {
      await saveFacts(step, this.#index.resets === resets ? unsaved : whole);
      await sweepFacts(step, files);
      await sweepAnalyses(step, this.indexed);
    });
  }
}

function failed(cause: string): Indexed['facts'] {
  return { ...noFacts(), problems: [{ kind: 'file', name: null, cause }], passing: true };
}
