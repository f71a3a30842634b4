// Runs the Node script in the arguments with `ONI_SOUNDS_ELECTRON` set, and under Xvfb where there is no display.
import { checkLibraries, hasDisplay } from './desktop.ts';
import { findElectron } from './find-electron.ts';
import { SetupError, run, script, works } from './script.ts';

const XVFB = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24'];

script(() => {
  if (!hasDisplay() && !works(['xvfb-run', '--help'])) {
    throw new SetupError(
      'There is no display, and no Xvfb to stand in for one.\nOn Debian: sudo apt-get install xvfb xauth',
    );
  }
  const electron = findElectron();
  checkLibraries(electron);
  return run([...(hasDisplay() ? [] : XVFB), process.execPath, ...process.argv.slice(2)], {
    env: { ...process.env, ONI_SOUNDS_ELECTRON: electron, ELECTRON_RUN_AS_NODE: undefined },
  });
});
