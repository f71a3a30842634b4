import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
/** Where the user typed the command. npm runs scripts in the root, but paths in arguments are meant from here. */
export const USER_FOLDER = process.env.INIT_CWD ?? process.cwd();

/** Something that the machine lacks. Its message tells the user all there is to know, so it needs no stack. */
export class SetupError extends Error {}

/** Runs a script's body and exits with the status that it returns. `advice` follows the message of a `SetupError`. */
export function script(body: () => number, advice?: string): void {
  try {
    process.exitCode = body();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(advice ? `${error.message}\n\n${advice}` : error.message);
    process.exitCode = 2;
  }
}

/** Runs a program on our terminal and returns its exit status. */
export function run([program, ...args]: string[], options: SpawnSyncOptions = {}): number {
  const { error, status } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (error) throw new SetupError(`${program} can't be started: ${error.message}`);
  return status ?? 1;
}

/** Whether a program is there and succeeds. */
export function works([program, ...args]: string[]): boolean {
  return spawnSync(program, args, { stdio: 'ignore' }).status === 0;
}
