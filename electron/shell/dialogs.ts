import { dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { AUDIO_EXTENSIONS } from '../../shared/formats/audio-files/extensions.ts';
import type { UserStore } from '../library/library.ts';
import { currentWindow } from './window.ts';

const CHOICES = {
  folder: { title: 'Open an Oni install or a mod', properties: ['openDirectory'] },
  file: {
    title: 'Open a level or .oni file',
    properties: ['openFile'],
    filters: [{ name: 'Oni files', extensions: ['dat', 'oni', 'DAT', 'ONI'] }],
  },
  audio: {
    title: 'Choose an audio or video file',
    properties: ['openFile'],
    filters: [
      { name: 'Audio and video', extensions: AUDIO_EXTENSIONS.flatMap((one) => [one, one.toUpperCase()]) },
      { name: 'All files', extensions: ['*'] },
    ],
  },
  mod: { title: 'Open a project or a package, or make a new folder', properties: ['openDirectory', 'createDirectory'] },
  packageFolder: { title: 'Build the package in', properties: ['openDirectory', 'createDirectory'] },
  exportFolder: { title: 'Export to', properties: ['openDirectory', 'createDirectory'] },
} satisfies Record<string, OpenDialogOptions>;

let user: UserStore | undefined;

/** Since Electron 43, a dialog opens in Downloads unless it is told where. So each kind remembers its last folder. */
export function setUpDialogs(store: UserStore): void {
  user = store;
}

/** Null where the user cancels. */
export async function choose(what: keyof typeof CHOICES, defaultPath = lastFolder(what)): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(currentWindow() as BrowserWindow, {
    ...CHOICES[what],
    defaultPath,
  });
  return remembered(what, filePaths.at(0) ?? null);
}

/** The dialog itself asks before it gives the name of an existing file. */
export async function chooseSavePath(name: string, extension: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(currentWindow() as BrowserWindow, {
    defaultPath: join(lastFolder('save'), `${name}.${extension}`),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  return remembered('save', canceled ? null : filePath);
}

function lastFolder(what: string): string {
  return (user?.setting(`last folder ${what}`) as string | undefined) ?? app.getPath('home');
}

function remembered(what: string, path: string | null): string | null {
  if (path) user?.setSetting(`last folder ${what}`, dirname(path));
  return path;
}
