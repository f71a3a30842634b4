import { app } from 'electron';
import type { Changed } from '../../shared/app-state.ts';
import {
  explain,
  findInstalls,
  itemWithId,
  OpenInstall,
  Pool,
  UserStore,
  whyUnreadable,
  type Home,
  type Item,
  type Job,
} from '../library/library.ts';
import { stateOf } from './app-state.ts';
import { emit } from './ipc.ts';
import { pathOf } from './launch.ts';
import { ShownMod } from './mod/shown-mod.ts';
import { Places, type InstallAddress } from './places.ts';
import { Tasks } from './tasks.ts';

export interface Opened {
  install: OpenInstall;
  address: InstallAddress;
  dataSets: InstallAddress[];
  /** Differs for each opening. */
  serial: number;
}

/** What the window has open: the install that it shows, and any others whose sounds it can hear. */
export class Desk {
  readonly home: Home;
  readonly user: UserStore;
  readonly places: Places;
  readonly tasks = new Tasks();
  readonly mod = new ShownMod(this);
  /** Playback and drawing each have a thread to themselves, so that neither ever waits for other work. */
  readonly pools = { playback: new Pool(1), drawing: new Pool(1), bulk: new Pool() };
  /** The shown one comes first. */
  opened: Opened[] = [];
  /** The last request to open something, until that is shown. It stays, with its error, if it fails. */
  request: { address: InstallAddress; error?: string } | null = null;
  #serial = 0;
  /** A refresh came while files were being read, perhaps after they had been listed. */
  #refreshMissed = false;

  constructor(home: Home) {
    this.home = home;
    this.user = new UserStore(home.store);
    this.places = new Places(this.user);
  }

  get shown(): Opened | undefined {
    return this.opened.at(0);
  }

  get install(): OpenInstall {
    if (!this.shown) throw new Error('No install is open.');
    return this.shown.install;
  }

  /** Opens what the launch named, or else the last install. */
  start(root: string | null): void {
    const address = root ?? this.places.recent.at(0);
    if (address) this.open(address);
    void this.places.lookAround().then(() => this.announce());
  }

  /** The install that is shown stays so until the new one has rows. */
  open(what: InstallAddress | string): void {
    const request: Desk['request'] = { address: typeof what === 'string' ? { root: what } : what };
    const interrupted = this.tasks.isRunning('index');
    this.request = request;
    this.announce();
    void this.tasks
      .run('index', (job) => this.#openNow(request.address, job))
      .catch((error) => void (request.error = explain(error)))
      .then(() => {
        if (this.request !== request) return;
        if (!request.error) this.request = null;
        else if (interrupted) this.refresh(true);
        this.announce();
      });
  }

  /** Picks up changed files, and with `resume`, finishes what was cancelled. */
  refresh(resume = false): void {
    this.mod.refreshSoon();
    const install = this.shown?.install;
    this.#refreshMissed = this.tasks.isRunning('index') && install?.phase.name !== 'analysing';
    if (!install || (install.phase.name === 'cancelled' && !resume)) return;
    if (!this.tasks.isRunning('index')) void this.tasks.run('index', (job) => install.keepUp(job));
    // Analysing can take a while, and changed files must not wait for it. The next refresh reports a failure.
    else if (install.phase.name === 'analysing') install.update().catch(() => {});
  }

  /** The shown install once all its files are read, as they are now. */
  async upToDate(job: Job = {}): Promise<OpenInstall> {
    const { install } = this;
    await install.update(job);
    return install;
  }

  /** An install for the address's data set, not yet read. */
  async find({ root, dataSet }: InstallAddress, { signal }: Job): Promise<Opened> {
    const installs = await findInstalls(pathOf(root), signal);
    const dataSets = installs.map(({ path }) => (installs.length > 1 ? { root, dataSet: path } : { root }));
    const chosen = installs.find(({ path }) => path === dataSet) ?? installs[0];
    const install = new OpenInstall(chosen, { indexes: this.home.indexes, pool: this.pools.bulk, user: this.user });
    return { install, address: dataSets[installs.indexOf(chosen)], dataSets, serial: ++this.#serial };
  }

  /** Keeps another install open beside the shown one, until it is put away or another is shown. */
  add(opened: Opened): void {
    if (!this.opened.includes(opened)) this.opened.push(opened);
  }

  putAway(opened: Opened): void {
    this.opened = this.opened.filter((other) => other !== opened);
    void opened.install.removeAllListeners().close();
  }

  /** An id belongs to one install. */
  locate(id: number): Opened & { item: Item } {
    for (const opened of this.opened) {
      const item = opened.install.readNow(itemWithId, id);
      if (item) return { ...opened, item };
    }
    throw new Error('That is no longer in the install: its file has changed.');
  }

  /** Sends the window its state, and says which of its results are out of date. */
  announce(changed?: Changed): void {
    if (!app.isReady()) return;
    emit('state', stateOf(this));
    if (changed) emit('changed', changed);
  }

  async close(): Promise<void> {
    await this.tasks.cancelAll();
    await Promise.all(this.opened.map(({ install }) => install.close()));
    await Promise.all(Object.values(this.pools).map((pool) => pool.close()));
  }

  async #openNow(address: InstallAddress, job: Required<Job>): Promise<void> {
    const opened = await this.find(address, job).catch((error) => {
      if (!job.signal.aborted) throw error;
    });
    if (!opened) return;
    const { install } = opened;
    install.on('change', (what) => {
      const arrives = what === 'items' && this.shown !== opened && !job.signal.aborted;
      if (arrives && !install.readNow(whyUnreadable)) this.#show(opened);
      if (this.shown !== opened) return;
      this.announce(what === 'phase' ? undefined : what);
      if (what === 'phase' && install.phase.name === 'analysing' && this.#refreshMissed) this.refresh();
      // Playing or exporting has found a changed file or a damaged index, and the new rows have no waveforms yet.
      if (what === 'items' && install.phase.name === 'ready') install.analyse().catch(() => {});
    });
    await install.keepUp(job);
    if (this.shown === opened) return;
    const { phase } = install;
    const cause = phase.name === 'unreadable' ? phase.cause : phase.name === 'ready' && install.readNow(whyUnreadable);
    this.putAway(opened);
    if (cause) throw new Error(cause);
  }

  #show(opened: Opened): void {
    this.tasks.cancel('diff');
    this.tasks.cancel('identify');
    for (const old of this.opened) this.putAway(old);
    [this.opened, this.request] = [[opened], null];
    this.places.remember(opened.address);
  }
}
