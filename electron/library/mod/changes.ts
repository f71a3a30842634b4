/** Changes to a project's folder, and their undoing. No audio file is ever deleted or written over. */
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { causeOf } from '../errors.ts';
import { renameWhenFree } from '../export/busy.ts';
import { discard } from '../export/hidden-files.ts';
import { writeText, writeWhole } from '../export/writer.ts';
import { makeFolder } from '../folders.ts';

/** A hidden folder in the project, which is not read as a part of it. */
export const SET_ASIDE = '.replaced';

/** Paths are whole. `settings` goes from one text of `mod.json` to another, where null is no file. */
export interface FolderChange {
  project: string;
  remove: string[];
  add: { from: string; to: string }[];
  settings: { path: string; before: string | null; after: string | null };
}

/** A worker's task. Makes all of the change or none of it, and returns the change that undoes it. */
export async function changeProject({ project, remove, add, settings }: FolderChange): Promise<FolderChange> {
  const { path, before, after } = settings;
  if (before !== after && (await textAt(path)) !== before) {
    throw new Error(`${basename(path)} was changed by another program since then, so it was left as it is.`);
  }
  const setAside: FolderChange['add'] = [];
  const added: string[] = [];
  try {
    // Read first, because a file may be replaced by itself.
    const copies = add.map(({ from, to }) => ({ bytes: fs.readFileSync(from), to }));
    for (const file of remove) {
      if (!exists(file)) continue;
      const aside = join(project, SET_ASIDE, `${randomUUID().slice(0, 8)} ${basename(file)}`);
      makeFolder(dirname(aside));
      renameWhenFree(file, aside);
      setAside.push({ from: aside, to: file });
    }
    for (const { bytes, to } of copies) {
      const written = writeWhole({ path: to, overwrite: false }, () => [bytes]) === 'written';
      if (!written) throw new Error(`${basename(to)} is in the way`);
      added.push(to);
    }
    if (before !== after) writeSettings(path, after);
    return { project, remove: added, add: setAside, settings: { path, before: after, after: before } };
  } catch (error) {
    for (const file of added) discard(file);
    for (const { from, to } of setAside) if (!exists(to)) renameWhenFree(from, to);
    throw new Error(`The project ${project} was not changed: ${causeOf(error)}.`, { cause: error });
  }
}

export function textAt(path: string): Promise<string | null> {
  return fs.promises.readFile(path, 'utf8').catch(() => null);
}

function exists(path: string): boolean {
  return fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function writeSettings(path: string, text: string | null): void {
  if (text === null) fs.rmSync(path);
  else writeText({ path, overwrite: true, text });
}
