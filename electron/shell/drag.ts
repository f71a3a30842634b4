import { statSync } from 'node:fs';
import { app, nativeImage } from 'electron';
import icon from '../../build/icons/icon.png?asset';
import { currentWindow } from './window.ts';

const ICON_SIZE = 48;

/** The files of the last drag, each with the time when it was written, until the user turns to another program. */
let handedOut = new Map<string, number | undefined>();
app.on('browser-window-blur', () => handedOut.clear());

export function startDrag(files: string[]): void {
  handedOut = new Map(files.map((file) => [file, writtenAt(file)]));
  const image = nativeImage.createFromPath(icon).resize({ width: ICON_SIZE });
  if (files.length > 0) currentWindow()?.webContents.startDrag({ file: files[0], files, icon: image });
}

/** A drag of our own rows may end over the window. A file that the user has saved since is the user's own. */
export function isOwnDrag(path: string): boolean {
  return handedOut.has(path) && handedOut.get(path) === writtenAt(path);
}

function writtenAt(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
}
