import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pcmWav, tone } from '../../fixtures/index.ts';
import { filesIn, put, tempFolder } from '../../helpers.ts';

/** A WAV file of a tone, by default a quarter of a second at 48 kHz. */
export const toneWav = (hertz, { rate = 48_000, ...options } = {}) =>
  pcmWav(tone(hertz, { rate, ...options }), { rate });

/** Writes `{ path: content }` as a project's folder. An object stands for its JSON. */
export function writeProject(files, folder = join(tempFolder(), 'My Mod')) {
  for (const [file, content] of Object.entries(files)) {
    put(join(folder, file), content.constructor === Object ? JSON.stringify(content) : content);
  }
  return folder;
}

export const filesWithContents = (folder) =>
  Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(join(folder, file), 'latin1')]));
