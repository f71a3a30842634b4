/** Changes to a project's folder, and their undoing. No audio file is ever deleted or written over. */
import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { causeOf } from '../errors.ts';
import { partBeside } from '../export/hidden-files.ts';
import { makeFolder } from '../folders.ts';

/** A hidden folder in the project, which is not read as a part of it. */
export const SET_ASIDE = '.replaced';

/** Paths are whole. `settings` goes from one text of `mod.json` to another, where null is no file. */
export interface FolderChange {
  remove: string[];
  add: { from: string; to: string }[];
  settings: { path: string; before: string | null; after: string | null };
}

/** Makes all of the change or none of it, and returns the change that undoes it. */
export async function applyChange(project: string, { remove, add, settings }: FolderChange): Promise<FolderChange> {
  const { path, before, after } = settings;
  if (before !== after && (await textAt(path)) !== before) {
    throw new Error(`${basename(path)} was changed by another program since then, so it was left as it is.`);
  }
  const aside = join(project, SET_ASIDE);
  const copies = add.map(({ from, to }) => ({ from, part: partBeside(join(project, 'file')), to }));
  const moved: FolderChange['add'] = [];
  async function move(from: string, to: string): Promise<void> {
    if (await fs.lstat(to).catch(() => null)) throw new Error(`${basename(to)} is in the way`);
    makeFolder(dirname(to));
    await fs.rename(from, to);
    moved.push({ from: to, to: from });
  }

  try {
    // Copied first, because a file may be replaced by itself.
    for (const { from, part } of copies) await fs.writeFile(part, (await fs.open(from)).createReadStream());
    for (const file of remove) {
      if (await fs.lstat(file).catch(() => null))
        await move(file, join(aside, `${randomUUID().slice(0, 8)} ${basename(file)}`));
    }
    const restore = [...moved];
    for (const { part, to } of copies) await move(part, to);
    if (before !== after) await writeText(path, after);
    return { remove: add.map(({ to }) => to), add: restore, settings: { path, before: after, after: before } };
  } catch (error) {
    for (const { from, to } of moved.reverse()) await fs.rename(from, to);
    throw new Error(`The project ${project} was not changed: ${causeOf(error)}.`, { cause: error });
  } finally {
    for (const { part } of copies) await fs.rm(part, { force: true });
  }
}

export function textAt(path: string): Promise<string | null> {
  return fs.readFile(path, 'utf8').catch(() => null);
}

async function writeText(path: string, text: string | null): Promise<void> {
  if (text === null) return fs.rm(path);
  const part = partBeside(path);
  await fs
    .writeFile(part, text, { flush: true })
    .then(() => fs.rename(part, path))
    .finally(() => fs.rm(part, { force: true }));
}
