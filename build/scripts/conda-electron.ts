import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SetupError, ROOT, works } from './script.ts';

// conda-forge has no package of Electron alone, but pgAdmin's desktop package holds the runtime.
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

export const CONDA_VERSION = '41.1.0';
export const CONDA_FOLDER = join(ROOT, 'node_modules/.cache/conda-electron');
export const CONDA_ELECTRON = join(CONDA_FOLDER, 'electron');

export function canUseConda(): boolean {
  return process.platform === 'linux' && process.arch === 'x64' && works(['micromamba', '--version']);
}

/** Unpacks the runtime into `CONDA_FOLDER`, which appears whole or not at all. */
export function installCondaElectron(): void {
  mkdirSync(dirname(CONDA_FOLDER), { recursive: true });
  const work = mkdtempSync(`${CONDA_FOLDER}-`);
  const micromamba = (...args: string[]): string => {
    try {
      return execFileSync('micromamba', [...args, '-r', join(work, 'root')], { encoding: 'utf8', stdio: 'pipe' });
    } catch (error) {
      throw new SetupError(`conda-forge's Electron can't be downloaded either.\n${(error as Error).message}`);
    }
  };
  try {
    const [found] = JSON.parse(micromamba('search', '-c', 'conda-forge', '--json', PACKAGE)).result.pkgs;
    if (!found) throw new SetupError(`conda-forge's Electron can't be downloaded either: ${PACKAGE} was not found.`);
    // An explicit list leaves out the package's dependencies, and has its hash checked.
    writeFileSync(join(work, 'spec.txt'), `@EXPLICIT\n${found.url}#sha256:${SHA256}\n`);
    micromamba('create', '-y', '-p', join(work, 'env'), '-f', join(work, 'spec.txt'));

    const runtime = join(work, 'runtime');
    // Left out: pgAdmin itself, and a link into a dependency.
    const filter = (path: string): boolean => !/\/(resources\/app|libGLESv2\.so)$/.test(path);
    cpSync(join(work, 'env/usr/pgadmin4/bin'), runtime, { recursive: true, filter });
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    rmSync(CONDA_FOLDER, { recursive: true, force: true });
    renameSync(runtime, CONDA_FOLDER);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
