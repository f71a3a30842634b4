import fs from 'node:fs';

/** Makes a folder and those above it. Windows refuses to make a drive's root, such as `E:\`, even though it is there. */
export function makeFolder(path: string): void {
  if (!fs.statSync(path, { throwIfNoEntry: false })?.isDirectory()) fs.mkdirSync(path, { recursive: true });
}
