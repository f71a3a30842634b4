// What Electron needs of a Linux desktop. Windows and macOS always have it.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SetupError, works } from './script.ts';

const LINUX = process.platform === 'linux';
const SETUID = 0o4000;

/** Chromium refuses to run as root inside its sandbox. Everyone else keeps it. */
export const SANDBOX_ARGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export function hasDisplay(): boolean {
  return !LINUX || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

export function checkLibraries(electron: string): void {
  if (!LINUX) return;
  const listing = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout ?? '';
  const missing = new Set(listing.match(/\S+(?= => not found)/g));
  if (missing.size === 0) return;
  throw new SetupError(
    `Electron needs system libraries that are missing: ${[...missing].join(', ')}.\n` +
      'On Debian: sudo apt-get install libgtk-3-0 libnss3 libasound2 libgbm1 (on Ubuntu 24.04 and later, libasound2t64)',
  );
}

/** For after a failed start: the sandbox needs either user namespaces or a helper that is setuid root. */
export function checkSandbox(electron: string): void {
  if (!LINUX || SANDBOX_ARGS.length > 0) return;
  const helper = join(dirname(electron), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if ((stats?.uid === 0 && stats.mode & SETUID) || works(['unshare', '--user', '--map-root-user', 'true'])) return;
  throw new SetupError(
    "Electron's sandbox can't start: this system restricts user namespaces, and the helper that stands in for them is\n" +
      `not setuid root. Set it up once, then start again:\n  sudo chown root '${helper}'\n  sudo chmod 4755 '${helper}'`,
  );
}
