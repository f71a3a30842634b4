import { DEFAULT_ENCODING, ENCODINGS } from '../../shared/formats/subtitles.ts';
import {
  findHome,
  findInstalls,
  OpenInstall,
  Pool,
  problemsOf,
  UserStore,
  whyUnreadable,
  type Context,
  type Job,
} from '../library/library.ts';
import { clearProgress, reportDamage, say, showProgress } from './output.ts';

/** One run of a command, and what it has open. */
export class Invocation {
  readonly job: Job;
  readonly pool = new Pool();
  readonly #context: Context;
  readonly #encoding?: string;
  readonly #opened: OpenInstall[] = [];

  constructor(signal: AbortSignal, encoding?: string) {
    const home = findHome();
    this.#encoding = encoding;
    this.#context = { indexes: home.indexes, pool: this.pool, user: new UserStore(home.store) };
    if (this.#context.user.failure) say(this.#context.user.failure);
    this.job = { signal, onProgress: showProgress };
  }

  /** Opens the data set nearest the top of `path`, and indexes what has changed; with `anew`, everything. */
  async open(path: string, anew = false): Promise<OpenInstall> {
    const [found, ...others] = await findInstalls(path, this.job.signal);
    if (others.length > 0) {
      say(`Using ${found.path}. To use another data set, name it:`);
      for (const other of others) say(`  ${other.path}`);
    }
    const install = new OpenInstall(found, this.#context, this.#encoding);
    this.#opened.push(install);
    await install.update({ ...this.job, distrust: () => anew });
    const unreadable = await install.read(whyUnreadable);
    if (unreadable) throw new Error(unreadable);
    return install;
  }

  /** For commands whose results hold subtitles. */
  noteEncoding(install: OpenInstall): void {
    if (this.#encoding || install.encoding !== DEFAULT_ENCODING || !install.overview.foreignText) return;
    say(
      "Some subtitles are not ASCII, and the files don't name their encoding. " +
        `They were read as Mac Roman; --encoding takes ${Object.keys(ENCODINGS).join(', ')}.`,
    );
  }

  /** Reports what was damaged. */
  async close(): Promise<void> {
    for (const install of this.#opened.filter(({ overview }) => overview.complete)) {
      reportDamage(await install.read(problemsOf), this.#opened.length > 1 ? `${install.path}: ` : '');
      if (install.indexFailure) say(install.indexFailure);
    }
    clearProgress();
    await Promise.all(this.#opened.map((install) => install.close()));
    this.#context.user.close();
    await this.pool.close();
  }
}
