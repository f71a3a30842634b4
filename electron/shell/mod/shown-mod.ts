import { dirname } from 'node:path';
import { worstFirst, type Finding } from '../../../shared/findings.ts';
import type { ModState } from '../../../shared/mod/api.ts';
import { loadMods, queue, type OpenInstall, type OpenMod } from '../../library/library.ts';
import type { Desk, Opened } from '../desk.ts';
import { emit } from '../ipc.ts';
import { FolderWatch } from './watch.ts';

interface Laid {
  mod: OpenMod;
  shown: OpenInstall;
  /** The same install without the mod, which keeps the originals audible. */
  plain: Opened;
  stop(): void;
}

/** The mod that is laid over the shown install. Each install remembers its own. */
export class ShownMod {
  readonly #desk: Desk;
  readonly #inTurn = queue();
  readonly #watch = new FolderWatch(() => this.refreshSoon());
  #laid?: Laid;
  #due = false;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  get current(): Laid | undefined {
    return this.#laid?.shown === this.#desk.shown?.install ? this.#laid : undefined;
  }

  get outFolder(): string {
    return (this.#desk.user.setting('modFolder') as string | undefined) ?? dirname(this.current?.mod.path ?? '');
  }

  /** Opens the mod that the shown install last had, unless that is open already. */
  restore(): Promise<void> {
    return this.#inTurn(async () => {
      const path = this.#desk.user.setting(`mod ${this.#desk.install.path}`);
      await (this.current ? this.announce() : this.#lay(typeof path === 'string' ? path : null));
    });
  }

  /** All that is wrong with the mod, and with the game as it loads. */
  async findings(): Promise<Finding[]> {
    const lists = await Promise.all([this.current?.mod.findings() ?? [], this.#desk.install.readInWorker('check')]);
    return worstFirst(lists.flat());
  }

  /** With null, the install is shown as it is. A folder that can't be a mod is refused, and changes nothing. */
  open(path: string | null): Promise<void> {
    return this.#inTurn(async () => {
      if (path !== null) await (await loadMods()).listModFolder(path);
      this.#desk.user.setSetting(`mod ${this.#desk.install.path}`, path);
      return this.#lay(path);
    });
  }

  /** Runs a step on the open mod when no other is under way, and then makes heard whatever it changed. */
  use<T>(step: (mod: OpenMod) => Promise<T>): Promise<T> {
    return this.#inTurn(() => {
      if (!this.current) throw new Error('No mod is open.');
      return step(this.current.mod).finally(() => this.#refresh());
    });
  }

  async #lay(path: string | null): Promise<void> {
    const { shown } = this.#desk;
    const earlier = this.#laid;
    earlier?.stop();
    this.#laid = undefined;
    if (shown?.install.overlay) await shown.install.change({ overlay: null });
    if (earlier) this.#desk.putAway(earlier.plain);
    if (shown && path !== null) {
      const [plain, { OpenMod }] = await Promise.all([this.#desk.find(shown.address, {}), loadMods()]);
      const mod = new OpenMod(path, shown.install, plain.install);
      const follow = (what: string): unknown => what === 'items' && this.refreshSoon();
      shown.install.on('change', follow);
      this.#laid = {
        mod,
        shown: shown.install,
        plain,
        stop: () => shown.install.off('change', follow),
      };
      this.#desk.add(plain);
    }
    await this.#refresh();
  }

  /** Changes that come during one refresh share the next. Cancelling the one drops the other. */
  refreshSoon(): void {
    if (this.#due || !this.current) return;
    this.#due = true;
    this.#inTurn(async () => {
      if (!this.#due) return;
      this.#due = false;
      await this.#refresh();
    }).catch(console.error);
  }

  async #refresh(): Promise<void> {
    const { current } = this;
    if (current) {
      await this.#desk.tasks.run('mod', (job) => {
        job.onProgress({ step: 'preparing', done: 0, total: 1 });
        return current.mod.refresh(job).finally(() => (this.#due &&= !job.signal.aborted));
      });
      // A waveform that can't be drawn stays empty, and playing the sound says why.
      current.shown.analyse().catch(() => {});
    }
    this.#watch.follow(current?.mod.folders ?? []);
    await this.announce();
  }

  async announce(): Promise<void> {
    emit('mod', await this.state());
  }

  async state(): Promise<ModState | null> {
    const state = await this.current?.mod.state();
    return state ? { ...state, outFolder: this.outFolder } : null;
  }
}
