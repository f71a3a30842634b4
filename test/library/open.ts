import { join } from 'node:path';
import { afterAll } from 'vitest';
import { readAudio } from '../../electron/library/install/audio.ts';
import {
  exportSounds,
  findInstalls,
  itemWithId,
  OpenInstall,
  Pool,
  problemsOf,
  rowsWithIds,
  search,
  UserStore,
} from '../../electron/library/library.ts';
import { copiesOf } from '../../electron/library/queries/copies.ts';
import { fieldsOf, itemsWhere } from '../../electron/library/queries/items.ts';
import { decode } from '../../shared/audio/decode.ts';
import { DEFAULT_EXPORT } from '../../shared/export.ts';
import { noise, sound, writeLevel } from '../fixtures/index.ts';
import { namesOf, tempFolder } from '../helpers.ts';

export const pool = new Pool(1);
const installs = [];
afterAll(() => Promise.all([...installs.map((install) => install.close()), pool.close()]));

/** An install that has read nothing yet. It has an index and a store of its own unless it is given them. */
export async function create(path, { encoding, ...context } = {}) {
  const [found] = await findInstalls(path);
  const own = { indexes: tempFolder(), pool, user: new UserStore(':memory:') };
  installs.push(new OpenInstall(found, { ...own, ...context }, encoding));
  return installs.at(-1);
}

export async function open(path, { job, ...options } = {}) {
  const install = await create(path, options);
  await install.update(job);
  return install;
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

/** All that the index says now. A sound has its copies in `stored`, and a cue has its `fields`. */
export const contentsOf = (install) =>
  install.readNow((db) => {
    const sounds = itemsWhere(db, "kind = 'sound'").map((sound) => ({ ...sound, stored: copiesOf(db, sound) }));
    return {
      sounds,
      cues: itemsWhere(db, "kind != 'sound'").map((cue) => ({ ...cue, fields: fieldsOf(db, cue) })),
      problems: problemsOf(db),
      levels: install.overview.levels.map(({ level }) => level),
      named: (name) => sounds.filter((sound) => sound.name === name),
      item: (id) => install.readNow(itemWithId, id),
    };
  });

export const rowsOf = (install, query, sort = null) =>
  install.readNow((db) => rowsWithIds(db, search(db, { queries: [query], sort }).ids));
export const find = (install, query, sort) => namesOf(rowsOf(install, query, sort));
export const cueOf = (install, kind, name) => install.readNow(itemsWhere, 'kind = ? AND name = ?', kind, name)[0];

/** Of a sound from `contentsOf`. */
export function pcmOf(sound, copy = 0) {
  const { audio } = sound.stored[copy];
  return decode(audio.format, readAudio(audio));
}

export const exportTo = (install, { query = '', folder = tempFolder(), job, ...options } = {}) =>
  exportSounds(install, { queries: [query] }, folder, { ...DEFAULT_EXPORT, ...options }, job);
