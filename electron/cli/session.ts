import { count } from '../../shared/text.ts';
import { findHome } from '../library/home.ts';
import { findInstalls } from '../library/install/find.ts';
import type { Job } from '../library/job.ts';
import { Library, type Context } from '../library/library.ts';
import { UserStore } from '../library/user/store.ts';
import { Pool } from '../library/workers/pool.ts';
import { clearProgress, flag, say, showProgress } from './output.ts';

const MOST_NAMES = 8;

/** What one command has open. */
export class Session {
  readonly job: Job;
  readonly #context: Context;
  readonly #encoding?: string;
  readonly #libraries: Library[] = [];

  constructor(encoding?: string) {
    const home = findHome();
    this.#encoding = encoding;
    this.#context = { indexes: home.indexes, pool: new Pool(), user: new UserStore(home.store) };
    if (this.#context.user.failure) say(this.#context.user.failure);
    // The first Ctrl+C lets unfinished files be removed; a second one ends the process at once.
    const controller = new AbortController();
    process.once('SIGINT', () => controller.abort());
    this.job = { signal: controller.signal, onProgress: showProgress };
  }

  /** Opens the data set nearest the top of `path`, and indexes what has changed; with `anew`, everything. */
  async open(path: string, anew = false): Promise<Library> {
    const [install, ...others] = await findInstalls(path, this.job.signal);
    if (others.length > 0) {
      say(`Using ${install.path}. To use another data set, name it:`);
      for (const other of others) say(`  ${other.path}`);
    }
    const library = new Library(install, this.#context, this.#encoding);
    this.#libraries.push(library);
    await library.update(this.job, () => anew);
    const { sounds, problems } = library.catalog;
    if (
      sounds.length === 0 &&
      problems.length > 0 &&
      problems.every(({ name }) => name === null) &&
      library.catalog.cues.length === 0
    ) {
      throw new Error(`Nothing in ${install.path} could be read.`);
    }
    return library;
  }

  /** Reports what was damaged, and waits for the indexes to be written. */
  async close(): Promise<void> {
    for (const library of this.#libraries) {
      await library.close();
      this.#reportDamage(library);
      if (library.indexFailure) say(library.indexFailure);
    }
    clearProgress();
    this.#context.user.close();
    await this.#context.pool.close();
  }

  /** Items with one cause in one file, such as a missing `.raw`, share a line. */
  #reportDamage({ catalog, install }: Library): void {
    const where = this.#libraries.length > 1 ? `${install.path}: ` : '';
    for (const same of Map.groupBy(catalog.problems, ({ file, cause }) => `${file}\0${cause}`).values()) {
      const names = same.flatMap(({ name }) => name ?? []);
      const more =
        names.length > MOST_NAMES ? ` and ${count(names.length - MOST_NAMES, 'other')} (check lists all)` : '';
      const items = names.length > 0 ? `${names.slice(0, MOST_NAMES).join(', ')}${more}: ` : '';
      flag(`${where}${same[0].file}: ${items}${same[0].cause}.`);
    }
  }
}
