import { checkLibraries, checkSandbox, hasDisplay } from './desktop.ts';
import { findElectron } from './find-electron.ts';
import { SetupError, script } from './script.ts';

/** Calls `launch` with an Electron that can open a window, or says what stands in the way and what to use instead. */
export function openApp(args: string[], launch: (electron: string) => number): void {
  const path = args.find((arg) => !arg.startsWith('-'));
  const install = path ? `"${path}"` : '--sample';
  const advice = [
    'The command line does the same without a window:',
    `  npm run -s cli -- search ${install} door`,
    `  npm run -s cli -- export ${install} --out sounds`,
  ].join('\n');

  script(() => {
    if (!hasDisplay()) throw new SetupError('There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.');
    const electron = findElectron();
    checkLibraries(electron);
    // Editors built on Electron leave this set for their tasks, and with it no window opens.
    delete process.env.ELECTRON_RUN_AS_NODE;
    const status = launch(electron);
    if (status !== 0) checkSandbox(electron);
    return status;
  }, advice);
}
