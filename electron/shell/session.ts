import { app } from 'electron';
import type { FrontPage } from '../library/catalog/front-page.ts';
import { explain } from '../library/errors.ts';
import type { Home } from '../library/home.ts';
import { findInstalls } from '../library/install/find.ts';
import { unlessAborted, type Job } from '../library/job.ts';
import { Library } from '../library/library.ts';
import { UserStore } from '../library/user/store.ts';
import { Pool } from '../library/workers/pool.ts';
import { stateOf } from './app-state.ts';
import { emit } from './ipc.ts';
import { pathOf } from './launch.ts';
import { Places, type Target } from './places.ts';
import { Tasks } from './tasks.ts';

export interface Opened {
  library: Library;
  /** Stands in for the library's catalog until that is loaded. */
  front?: FrontPage;
  target: Target;
  dataSets: Target[];
  /** Differs for each opening, as the ids in it do. */
  serial: number;
}

interface Status {
  opening: Target | null;
  /** Why the last open failed. */
  error: string | null;
  /** Why the open install's files could not be looked at again, such as a disc that was taken out. */
  unreadable: string | null;
  unfinished: boolean;
}

const UNFINISHED = 'That needs indexing to finish.';

/** What the window has open, and the indexing of it. */
export class Session {
  readonly home: Home;
  readonly user: UserStore;
  readonly places: Places;
  readonly tasks = new Tasks();
  /** Playback and drawing each have a thread to themselves, so that neither ever waits for other work. */
  readonly pools = { playback: new Pool(1), drawing: new Pool(1), bulk: new Pool() };
  readonly status: Status = { opening: null, error: null, unreadable: null, unfinished: false };
  opened: Opened | null = null;
  /** The install that the open one is compared with. */
  other: Opened | null = null;
  revision = 0;
  #serial = 0;
  #indexing: Promise<void> = Promise.resolve();
  #onChange = Promise.withResolvers<null>();

  constructor(home: Home) {
    this.home = home;
    this.user = new UserStore(home.store);
    this.places = new Places(this.user);
  }

  get library(): Library {
    if (!this.opened) throw new Error('No install is open.');
    return this.opened.library;
  }

  /** Opens what the launch named, or else the last install. */
  start(root: string | null): void {
    const target = root ?? this.places.recent.at(0);
    if (target) this.open(target);
    void this.places.lookAround().then(() => this.announce());
  }

  /** The install that is open stays so until the new one is searchable. */
  open(what: Target | string): void {
    const target = typeof what === 'string' ? { root: what } : what;
    const interrupted = this.tasks.isRunning('index');
    Object.assign(this.status, { opening: target, error: null });
    this.announce();
    this.#index('error', interrupted, async (job) => {
      const opened = await this.find(target, job);
      const { library } = opened;
      let shown = false;
      const show = (front?: FrontPage): void => {
        opened.front = front;
        if (!shown && !job.signal.aborted) this.#switchTo(opened);
        shown = true;
        this.changed();
      };
      library.onChange = show;
      try {
        // At launch, loading the catalog would hold up the window's first frame.
        const front = this.opened ? undefined : await library.frontPage(job);
        if (front) show(front);
        else await this.#complete(library, job);
      } finally {
        if (this.opened !== opened) void library.close();
      }
    });
  }

  /** Loads the catalog that a front page stands in for. */
  async load(): Promise<void> {
    const loaded = (): boolean => !this.opened?.front;
    await this.#indexingUntil(loaded);
    if (!loaded()) this.refresh(true);
    await this.#indexingUntil(loaded);
    if (!loaded()) throw new Error(this.status.unreadable ?? UNFINISHED);
  }

  /** Picks up changed files, and with `resume`, finishes what was cancelled. */
  refresh(resume = false): void {
    if (!this.opened || this.tasks.isRunning('index')) return;
    const { library, front } = this.opened;
    if (!resume && (this.status.unfinished || (front && !this.status.unreadable))) return;
    this.#index('unreadable', false, (job) => this.#complete(library, job));
  }

  /** The library once its copies are hashed, for whatever relies on two of them being the same. */
  async hashed(signal?: AbortSignal): Promise<Library> {
    const { library } = this;
    if (!library.catalog.hashed) this.refresh(true);
    await this.#indexingUntil(() => library.catalog.hashed || this.library !== library, signal);
    if (!library.catalog.hashed) throw new Error(UNFINISHED);
    return library;
  }

  /** A library for the target's data set, not yet read. */
  async find({ root, dataSet }: Target, { signal }: Job): Promise<Opened> {
    const installs = await findInstalls(pathOf(root), signal);
    const dataSets = installs.map(({ path }) => (installs.length > 1 ? { root, dataSet: path } : { root }));
    const chosen = installs.find(({ path }) => path === dataSet) ?? installs[0];
    const library = new Library(chosen, { indexes: this.home.indexes, pool: this.pools.bulk, user: this.user });
    return { library, target: dataSets[installs.indexOf(chosen)], dataSets, serial: ++this.#serial };
  }

  announce(): void {
    if (app.isReady()) emit('state', stateOf(this));
  }

  /** Tells the window that its results are out of date. */
  changed(): void {
    this.revision++;
    this.announce();
    this.#onChange.resolve(null);
    this.#onChange = Promise.withResolvers();
  }

  async close(): Promise<void> {
    await this.tasks.cancelAll();
    await Promise.all([this.opened, this.other].map((opened) => opened?.library.close()));
    await Promise.all(Object.values(this.pools).map((pool) => pool.close()));
  }

  #switchTo(opened: Opened): void {
    this.tasks.cancel('diff');
    for (const old of [this.opened, this.other]) void old?.library.close();
    [this.opened, this.other] = [opened, null];
    Object.assign(this.status, { opening: null, unreadable: null, unfinished: false });
    this.places.remember(opened.target);
  }

  async #complete(library: Library, job: Job): Promise<void> {
    await library.update(job);
    await library.keepFrontPage();
    // Rows that were fetched meanwhile may lack their waveforms.
    const known = library.analyses.size;
    await library.analyse(job).finally(() => library.analyses.size > known && this.changed());
  }

  /** Waits for that, or for indexing to end. */
  async #indexingUntil(reached: () => boolean, signal?: AbortSignal): Promise<void> {
    while (!reached() && this.tasks.isRunning('index')) {
      await unlessAborted(Promise.race([this.#onChange.promise, this.#indexing]), signal);
    }
  }

  /** Runs the work in place of any that is running. If it fails, that is noted, and what it `interrupted` goes on. */
  #index(failure: 'error' | 'unreadable', interrupted: boolean, work: (job: Required<Job>) => Promise<void>): void {
    const outcome = this.tasks.run('index', (job) =>
      work(job).then(
        () => null,
        (error) => (job.signal.aborted ? null : explain(error)),
      ),
    );
    const indexing = outcome.then((error) => {
      if (this.#indexing !== indexing) return;
      const library = this.opened?.library;
      const resumes = error !== null && interrupted;
      const unfinished = !resumes && !!library?.catalog.sounds.some(({ hash }) => !library.analyses.has(hash));
      Object.assign(this.status, { opening: null, [failure]: error, unfinished });
      if (resumes) this.refresh(true);
      this.announce();
    });
    this.#indexing = indexing;
  }
}
