import type { Finding } from '../../shared/findings.ts';
import { errorsOf } from '../../shared/mod/report.ts';
import { loadMods, type OpenInstall, type Overlay } from '../library/library.ts';
import { sayRemark } from './mod-remarks.ts';
import { flag, say } from './output.ts';
import { Invocation } from './invocation.ts';

/** The invocation of a command with `--with`. The mod is laid over the last of the installs that the command opens. */
export class InvocationWithMod extends Invocation {
  readonly #mod: string;
  #installsLeft: number;
  #overlay?: Overlay;
  #listed = false;

  constructor(signal: AbortSignal, encoding: string | undefined, mod: string, installs: number) {
    super(signal, encoding);
    this.#mod = mod;
    this.#installsLeft = installs;
  }

  override async open(...what: Parameters<Invocation['open']>): Promise<OpenInstall> {
    const [install, { prepareOverlay }] = await Promise.all([super.open(...what), loadMods()]);
    if (--this.#installsLeft !== 0) return install;
    this.#overlay = await prepareOverlay(install, this.#mod, this.job);
    await install.change(this.#overlay.tree);
    if (this.#overlay.empty) say(`Nothing in ${this.#mod} changes this install.`);
    return install;
  }

  async findings(install: OpenInstall): Promise<Finding[]> {
    this.#listed = true;
    return this.#overlay ? (await loadMods()).modFindings(install, this.#overlay, this.job) : [];
  }

  /** Files with an error were left out of the overlay, and the user must be told. */
  override close(): Promise<void> {
    const report = this.#overlay?.plan?.report;
    if (report && !this.#listed) for (const error of errorsOf(report)) sayRemark(error, flag);
    return super.close();
  }
}
