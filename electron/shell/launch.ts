import { join, resolve } from 'node:path';
import { app } from 'electron';

/** Stands for the sample wherever a path is kept, since the sample moves with the program. */
export const SAMPLE = '--sample';

export function pathOf(root: string): string {
  return root === SAMPLE ? resource('sample') : root;
}

/** A folder that comes with the program. */
export function resource(name: 'sample' | 'licenses'): string {
  return join(app.isPackaged ? process.resourcesPath : join(import.meta.dirname, '../../build'), name);
}

/** The install named on the command line, if any. */
export function launchRoot(): string | null {
  if (process.argv.includes(SAMPLE)) return SAMPLE;
  // Unpackaged, the first operand is the app itself.
  const operand = process.argv.filter((argument) => !argument.startsWith('-')).at(app.isPackaged ? 1 : 2);
  return operand ? resolve(operand) : null;
}
