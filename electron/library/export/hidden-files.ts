/** The hidden files that the writer needs for a moment, and the removal of those that a killed process left. */
import { hash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import { codeOf } from '../errors.ts';
import { pause, retryIfBusy } from './busy.ts';
import { pathKey } from './file-name.ts';

const HIDDEN = /^\.oni-sounds-[\w-]+\.(part|lock)$/;
const OWNER = /^\.oni-sounds-(\w+)-(\d+)-/;
/** A file that is being written changes far more often than this. */
const ABANDONED_MS = 60 * 60 * 1000;
/** A lock is held for a few steps, so one that stays this long belongs to a process that was killed. */
const LOCK_MS = 5000;

let system: string | undefined;

/** A name beside `path` that no other thread, process or computer uses. */
export function partBeside(path: string): string {
  return `${dirname(path)}${sep}.oni-sounds-${systemId()}-${process.pid}-${randomUUID().slice(-12)}.part`;
}

/** Runs `step` while no other export runs one for the same path. Making a folder is exclusive on every file system. */
export function exclusively<T>(path: string, step: () => T): T {
  const lock = join(dirname(path), `.oni-sounds-${hash('sha256', pathKey(basename(path))).slice(0, 16)}.lock`);
  const deadline = performance.now() + LOCK_MS;
  while (!tryLock(lock) && performance.now() < deadline) pause(2);
  try {
    return step();
  } finally {
    tidy(() => fs.rmdirSync(lock));
  }
}

export function discard(part: string): void {
  tidy(() => fs.unlinkSync(part));
}

/** Removes what killed processes left in a folder. Whatever can't be removed now is left for the next time. */
export async function sweepFolder(folder: string): Promise<void> {
  for (const name of await fs.promises.readdir(folder).catch(() => [])) {
    if (HIDDEN.test(name)) await removeIfAbandoned(join(folder, name)).catch(() => {});
  }
}

async function removeIfAbandoned(path: string): Promise<void> {
  const [, where, pid] = OWNER.exec(basename(path)) ?? [];
  const stats = await fs.promises.lstat(path);
  const ended = where === systemId() && !isRunning(Number(pid));
  if (ended || Date.now() - stats.mtimeMs > ABANDONED_MS) await fs.promises.rm(path, { recursive: true });
}

function tryLock(lock: string): boolean {
  try {
    retryIfBusy(() => fs.mkdirSync(lock));
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

function tidy(remove: () => void): void {
  try {
    retryIfBusy(remove);
  } catch {
    // This must not fail the write. A later export removes the file.
  }
}

/** A process id means something only on one computer and, on Linux, in one container. */
function systemId(): string {
  const namespace = '/proc/self/ns/pid';
  system ??= hash('sha256', hostname() + (fs.existsSync(namespace) ? fs.readlinkSync(namespace) : '')).slice(0, 8);
  return system;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
