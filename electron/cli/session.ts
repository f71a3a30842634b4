import { DEFAULT_ENCODING, ENCODINGS } from '../../shared/formats/subtitles.ts';
import type { Digest } from '../library/catalog/digest.ts';
import { overviewOf, type Overview } from '../library/catalog/overview.ts';
import { findHome } from '../library/home.ts';
import { findInstalls } from '../library/install/find.ts';
import type { Job } from '../library/job.ts';
import { Library, type Context } from '../library/library.ts';
import { UserStore } from '../library/user/store.ts';
import type { Pool } from '../library/workers/pool.ts';
import { clearProgress, reportDamage, say, showProgress } from './output.ts';

export interface Consulted {
  library: Library;
  digest: Digest;
  overview: Overview;
}

/** What one command has open. */
export class Session {
  readonly job: Job;
  readonly #context: Context;
  readonly #encoding?: string;
  readonly #opened = new Map<Library, Overview | null>();

  constructor(pool: Pool, encoding?: string) {
    const home = findHome();
    this.#encoding = encoding;
    this.#context = { indexes: home.indexes, pool, user: new UserStore(home.store) };
    if (this.#context.user.failure) say(this.#context.user.failure);
    // The first Ctrl+C lets unfinished files be removed; a second one ends the process at once.
    const controller = new AbortController();
    process.once('SIGINT', () => controller.abort());
    this.job = { signal: controller.signal, onProgress: showProgress };
  }

  /** Opens an install with its whole catalog, indexing what has changed; with `anew`, everything. */
  async open(path: string, anew = false): Promise<Library> {
    const library = await this.#find(path);
    await library.update(this.job, () => anew);
    this.#accept(library, overviewOf(library.catalog));
    return library;
  }

  /** Opens an install for a question that the index may answer by itself. */
  async consult(path: string): Promise<Consulted> {
    const library = await this.#find(path);
    const digest = library.digest(this.job);
    const overview = await digest.get('overview');
    this.#accept(library, overview);
    return { library, digest, overview };
  }

  /** For commands whose results hold subtitles. */
  noteEncoding(): void {
    const inDoubt = [...this.#opened].some(
      ([{ encoding }, overview]) => overview?.foreignText && encoding === DEFAULT_ENCODING,
    );
    if (!inDoubt || this.#encoding) return;
    say(
      "Some subtitles are not ASCII, and the files don't name their encoding. " +
        `They were read as Mac Roman; --encoding takes ${Object.keys(ENCODINGS).join(', ')}.`,
    );
  }

  /** Reports what was damaged, and waits for the indexes to be written. */
  async close(): Promise<void> {
    for (const [library, overview] of this.#opened) {
      await library.close();
      // The catalog is the newer of the two, where it was loaded.
      const { problems } = library.catalog.indexed.length > 0 ? library.catalog : (overview ?? library.catalog);
      reportDamage(problems, this.#opened.size > 1 ? `${library.install.path}: ` : '');
      if (library.indexFailure) say(library.indexFailure);
    }
    clearProgress();
    this.#context.user.close();
  }

  /** Takes the data set nearest the top of `path`. */
  async #find(path: string): Promise<Library> {
    const [install, ...others] = await findInstalls(path, this.job.signal);
    if (others.length > 0) {
      say(`Using ${install.path}. To use another data set, name it:`);
      for (const other of others) say(`  ${other.path}`);
    }
    const library = new Library(install, this.#context, this.#encoding);
    this.#opened.set(library, null);
    return library;
  }

  #accept(library: Library, overview: Overview): void {
    this.#opened.set(library, overview);
    const { empty, problems } = overview;
    if (empty && problems.length > 0 && problems.every(({ name }) => name === null)) {
      throw new Error(`Nothing in ${library.install.path} could be read.`);
    }
  }
}
