import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, resolve } from 'node:path';
import { canUseConda, CONDA_ELECTRON, CONDA_FOLDER, CONDA_VERSION, installCondaElectron } from './conda-electron.ts';
import { SetupError, ROOT, USER_FOLDER } from './script.ts';

const OFFICIAL = join(ROOT, 'node_modules/electron');

/** The Electron executable: the one in `ONI_SOUNDS_ELECTRON`, or the official one, or else conda-forge's. */
export function findElectron(): string {
  if (process.env.ONI_SOUNDS_ELECTRON) {
    const chosen = resolve(USER_FOLDER, process.env.ONI_SOUNDS_ELECTRON);
    if (!existsSync(chosen)) throw new SetupError(`ONI_SOUNDS_ELECTRON names ${chosen}, which does not exist.`);
    return chosen;
  }
  const official = (): string => createRequire(import.meta.url)('electron');
  if (existsSync(join(OFFICIAL, 'path.txt'))) return official();

  // A download that failed once is not tried at every start: behind a firewall it may take minutes to fail.
  if (!existsSync(CONDA_ELECTRON)) {
    console.error('Downloading Electron…');
    const { status, stderr } = spawnSync(process.execPath, [join(OFFICIAL, 'install.js')], { encoding: 'utf8' });
    if (status === 0) return official();
    const failure = `The official Electron can't be downloaded (${stderr.trim().split('\n')[0]}).`;
    if (!canUseConda()) {
      throw new SetupError(
        `${failure}\nTry again with access to GitHub, or set ONI_SOUNDS_ELECTRON to the executable of Electron 41 or newer.\n` +
          "On Linux x64 with micromamba installed, conda-forge's Electron is used instead.",
      );
    }
    console.error(`${failure} Trying conda-forge…`);
    installCondaElectron();
  }
  console.error(
    `Using conda-forge's Electron ${CONDA_VERSION}. To try the official one again, delete ${relative(ROOT, CONDA_FOLDER)}.`,
  );
  return CONDA_ELECTRON;
}
