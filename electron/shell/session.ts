import { join } from 'node:path';
import { app } from 'electron';
import { version } from '../../package.json';
import type { AppState, InstallState, Place } from '../../shared/app-state.ts';
import { messageOf } from '../../shared/formats/damage.ts';
import { causeOf, codeOf } from '../library/errors.ts';
import type { Home } from '../library/home.ts';
import { findInstalls } from '../library/install/find.ts';
import { findUsualInstalls } from '../library/install/usual-places.ts';
import type { Job } from '../library/job.ts';
import { Library } from '../library/library.ts';
import { UserStore } from '../library/user/store.ts';
import { Pool } from '../library/workers/pool.ts';
import { emit } from './ipc.ts';
import { pathOf } from './launch.ts';
import { Places, type Target } from './places.ts';
import { Tasks } from './tasks.ts';

export interface Opened {
  library: Library;
  target: Target;
  dataSets: Target[];
}

/** What the window has open. */
export class Session {
  readonly home: Home;
  readonly user: UserStore;
  readonly places: Places;
  readonly tasks = new Tasks();
  /** Playback and drawing each have a thread to themselves, so that neither ever waits for other work. */
  readonly pools = { playback: new Pool(1), drawing: new Pool(1), bulk: new Pool() };
  /** The install that the open one is compared with. */
  other: Opened | null = null;
  #current: Opened | null = null;
  #status: Pick<AppState, 'opening' | 'error' | 'unfinished'> = { opening: null, error: null, unfinished: false };
  /** Why the open install's files could not be looked at again, such as a disc that was taken out. */
  #unreadable: string | null = null;
  #found: Place[] = [];
  #revision = 0;

  constructor(home: Home) {
    this.home = home;
    this.user = new UserStore(home.store);
    this.places = new Places(this.user);
  }

  get current(): Opened {
    if (!this.#current) throw new Error('No install is open.');
    return this.#current;
  }

  get library(): Library {
    return this.current.library;
  }

  get exportFolder(): string {
    return (this.user.setting('exportFolder') as string | undefined) ?? join(app.getPath('documents'), 'Oni Sounds');
  }

  get state(): AppState {
    return {
      version,
      revision: this.#revision,
      install: this.#current && this.#describe(this.#current),
      ...this.#status,
      warnings: [this.user.failure, this.#current?.library.indexFailure, this.#unreadable].flatMap(
        (warning) => warning ?? [],
      ),
      recent: this.places.recent.map((target) => this.places.describe(target)),
      found: this.#found,
      collections: Array.from(this.user.collections, ([name, { size }]) => ({ name, size })),
      exportFolder: this.exportFolder,
    };
  }

  /** Opens what the launch named, or else the last install. */
  start(root: string | null): void {
    const target = root ?? this.places.recent.at(0);
    if (target) void this.open(target);
    void findUsualInstalls().then((roots) => {
      this.#found = roots.map((found) => this.places.describe({ root: found }));
      this.announce();
    });
  }

  /** The install that is open stays so until the new one is searchable. */
  open(what: Target | string): Promise<void> {
    const target = typeof what === 'string' ? { root: what } : what;
    this.#status = { opening: this.places.describe(target), error: null, unfinished: false };
    this.announce();
    const report = (error: string | null): unknown => (this.#status.error = error);
    return this.#index(target, report, async (job) => {
      const opened = await this.find(target, job);
      const { library } = opened;
      library.onChange = () => {
        if (this.#current !== opened && !job.signal.aborted) this.#switchTo(opened);
        this.changed();
      };
      await library.update(job).catch(async (error) => {
        if (this.#current !== opened) await library.close();
        throw error;
      });
      await this.#analyse(library, job);
    });
  }

  /** Picks up changed files, and with `resume`, finishes what was cancelled. */
  refresh(resume = false): void {
    if (!this.#current || this.tasks.isRunning('index') || (this.#status.unfinished && !resume)) return;
    const { library, target } = this.#current;
    const report = (error: string | null): unknown => (this.#unreadable = error);
    void this.#index(target, report, (job) => library.update(job).then(() => this.#analyse(library, job)));
  }

  /** A library for the target's data set, not yet read. */
  async find({ root, dataSet }: Target, { signal }: Job): Promise<Opened> {
    const installs = await findInstalls(pathOf(root), signal);
    const dataSets = installs.map(({ path }) => (installs.length > 1 ? { root, dataSet: path } : { root }));
    const chosen = Math.max(
      0,
      installs.findIndex(({ path }) => path === dataSet),
    );
    const library = new Library(installs[chosen], {
      indexes: this.home.indexes,
      pool: this.pools.bulk,
      user: this.user,
    });
    return { library, target: dataSets[chosen], dataSets };
  }

  announce(): void {
    if (app.isReady()) emit('state', this.state);
  }

  /** Tells the window that its results are out of date. */
  changed(): void {
    this.#revision++;
    this.announce();
  }

  async close(): Promise<void> {
    await this.tasks.cancelAll();
    await Promise.all([this.#current, this.other].map((opened) => opened?.library.close()));
    await Promise.all(Object.values(this.pools).map((pool) => pool.close()));
  }

  #switchTo(opened: Opened): void {
    this.tasks.cancel('diff');
    for (const old of [this.#current, this.other]) void old?.library.close();
    [this.#current, this.other] = [opened, null];
    [this.#status.opening, this.#unreadable] = [null, null];
    this.places.remember(opened.target);
  }

  /** Rows that were fetched meanwhile may lack their waveforms. */
  async #analyse(library: Library, job: Job): Promise<void> {
    const known = library.analyses.size;
    await library.analyse(job).finally(() => library.analyses.size > known && this.changed());
  }

  /** `report` hears why the work failed, or null. */
  async #index(
    { root }: Target,
    report: (error: string | null) => unknown,
    work: (job: Required<Job>) => Promise<void>,
  ): Promise<void> {
    const explain = (failure: unknown): string =>
      codeOf(failure) ? `${pathOf(root)} can't be read: ${causeOf(failure)}.` : messageOf(failure);
    const error = await this.tasks.run('index', (job) =>
      work(job).then(
        () => null,
        (failure) => (job.signal.aborted ? null : explain(failure)),
      ),
    );
    // A later open has taken over.
    if (this.tasks.isRunning('index')) return;
    const library = this.#current?.library;
    const unfinished = library?.catalog.sounds.some(({ hash }) => !library.analyses.has(hash)) ?? false;
    this.#status = { ...this.#status, opening: null, unfinished };
    report(error);
    this.announce();
  }

  #describe({ library, target, dataSets }: Opened): InstallState {
    const { catalog, encoding, install } = library;
    return {
      ...this.places.describe(target),
      dataSets: dataSets.map((dataSet) => this.places.describe(dataSet)),
      levels: catalog.titledLevels,
      sounds: catalog.sounds.length,
      problems: catalog.problems.length,
      hashed: catalog.hashed,
      partial: catalog.partial,
      encoding,
      encodingInDoubt: catalog.dialogue.foreign.length > 0 && !this.user.setting(`encoding ${install.path}`),
    };
  }
}
