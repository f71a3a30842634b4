import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { tempFolder } from '../helpers.ts';

const CLI = join(import.meta.dirname, '../../out/main/cli.cjs');
const sharedHome = tempFolder();

/** Starts the built command line. `shell` is a line for `sh` in which "$@" stands for the command. */
export function start(args, { home = sharedHome, cwd = tempFolder(), shell } = {}) {
  const [program, ...rest] = [...(shell ? ['sh', '-c', shell, 'sh'] : []), process.execPath, CLI, ...args];
  const child = spawn(program, rest, { cwd, env: { ...process.env, ONI_SOUNDS_HOME: home } });
  const closed = new Promise((resolve) => child.on('close', (code, signal) => resolve(code ?? signal)));
  const ended = Promise.all([closed, text(child.stdout), text(child.stderr)]).then(([status, stdout, stderr]) => {
    return { status, stdout, stderr };
  });
  return { child, ended };
}

export const run = (...args) => start(args).ended;
export const json = async (...args) => JSON.parse((await run(...args, '--json')).stdout);

/** Runs a command, and sends it the signal as soon as `ready` says so. */
export async function interrupt(args, options, ready, signal = 'SIGKILL') {
  const { child, ended } = start(args, options);
  while (child.exitCode === null && !ready()) await setImmediate();
  child.kill(signal);
  return ended;
}
