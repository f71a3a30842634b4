import { join } from 'node:path';
import { afterAll } from 'vitest';
import { audioOf } from '../../electron/library/catalog/items.ts';
import { search } from '../../electron/library/catalog/search.ts';
import { exportSounds } from '../../electron/library/export/export-sounds.ts';
import { readAudio } from '../../electron/library/install/audio.ts';
import { findInstalls } from '../../electron/library/install/find.ts';
import { Library } from '../../electron/library/library.ts';
import { UserStore } from '../../electron/library/user/store.ts';
import { Pool } from '../../electron/library/workers/pool.ts';
import { decode } from '../../shared/audio/decode.ts';
import { DEFAULT_EXPORT } from '../../shared/export.ts';
import { noise, sound, writeLevel } from '../fixtures/index.ts';
import { namesOf, tempFolder } from '../helpers.ts';

export const pool = new Pool(1);
const libraries = [];
afterAll(() => Promise.all([...libraries.map((library) => library.close()), pool.close()]));

/** A library that has read nothing yet. It has an index and a store of its own unless it is given them. */
export async function create(path, { encoding, ...context } = {}) {
  const [install] = await findInstalls(path);
  const own = { indexes: tempFolder(), pool, user: new UserStore(':memory:') };
  libraries.push(new Library(install, { ...own, ...context }, encoding));
  return libraries.at(-1);
}

export async function open(path, { job, ...options } = {}) {
  const library = await create(path, options);
  await library.update(job);
  return library;
}

/** Writes `{ 1: [instances], '1_MyMod': […] }` as level files, and gives their folder. */
export function writeGame(levels, { folder = join(tempFolder(), 'GameDataFolder'), ...options } = {}) {
  for (const [key, instances] of Object.entries(levels)) {
    writeLevel(folder, key.includes('_') ? `level${key}` : `level${key}_Final`, instances, options);
  }
  return folder;
}

export const openGame = (levels, options) => open(writeGame(levels, options));

/** A sound whose decoded samples are exactly `noise(seed)`. */
export const noisy = (name, seed) => sound(name, { codec: 'pcm16', samples: noise(seed) });

export const find = (library, query) => namesOf(search(library, query).found);
export const cueOf = ({ catalog }, kind, name) => catalog.links.cuesNamed(kind, name)[0];

export function pcmOf(sound, copy = 0) {
  const audio = audioOf(sound, copy);
  return decode(audio.format, readAudio(audio));
}

export const exportTo = (library, { query = '', folder = tempFolder(), job, ...options } = {}) =>
  exportSounds(
    library,
    library.catalog.soundsOf(search(library, query).found),
    folder,
    { ...DEFAULT_EXPORT, ...options },
    job,
  );
