import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { compile } from '../../../electron/library/queries/compile.ts';
import { Keeper } from '../../../electron/library/user/keeper.ts';
import { UserStore } from '../../../electron/library/user/store.ts';
import { FAVOURITES } from '../../../shared/model.ts';
import { group } from '../../fixtures/index.ts';
import { filesIn, put, SAMPLE, tempFolder } from '../../helpers.ts';
import { contentsOf, find, noisy, open, rowsOf, writeGame } from '../open.ts';

const VERSION_1 = readFileSync(join(import.meta.dirname, 'store-v1.sql'), 'utf8');
const VERSION_2 = readFileSync(join(import.meta.dirname, 'store-v2.sql'), 'utf8');
const [a, b] = ['a', 'b'].map((name) => ({ kind: 'sound', name, hash: name.repeat(32) }));
const newPath = () => join(tempFolder(), 'user.sqlite');
const contentOf = ({ collections }) => [...collections].map(([name, entries]) => [name, ...entries.values()]);

function storeAt(path = newPath()) {
  const store = new UserStore(path);
  onTestFinished(() => store.close());
  return store;
}

function fileFrom(sql, path = newPath()) {
  new Sqlite(path).exec(sql).close();
  return path;
}

test.each([1, 2])('a store of version %i opens, and its entries still find their sounds', async (version) => {
  const user = storeAt(fileFrom([VERSION_1, VERSION_2][version - 1]));
  const install = await open(SAMPLE, { user });
  expect([user.failure, user.setting('volume')]).toEqual([null, 0.5]);
  expect(rowsOf(install, 'is:favourite')).toMatchObject([{ kind: 'sound', name: 'door_open.aif', favourite: true }]);
  expect(rowsOf(install, 'collection:doors')).toMatchObject([{ kind: 'sound', levels: [19], favourite: false }]);
});

test('a store of version 1 takes cues, and its collections can still be renamed and deleted', async () => {
  const path = fileFrom(VERSION_1);
  const user = storeAt(path);
  const keeper = new Keeper(user);
  keeper.add('Doors', rowsOf(await open(SAMPLE), 'kind:ambient name:mus_theme'));
  keeper.rename('Doors', 'Mixed');
  const install = await open(SAMPLE, { user: storeAt(path) });
  expect(rowsOf(install, 'collection:mixed').map(({ kind }) => kind)).toEqual(['sound', 'ambient']);
  expect(find(install, 'collection:mixed kind:sound')).toEqual(['door_close.aif']);
  keeper.delete('Mixed');
  keeper.create('mixed', []);
  expect(contentOf(user)[1]).toEqual(['mixed']);
  expect([keeper.undo(), user.collections.get('mixed').size]).toEqual([true, 2]);
});

test('the cues in a store of version 2 are found', async () => {
  const install = await open(SAMPLE, { user: storeAt(fileFrom(VERSION_2)) });
  expect(rowsOf(install, 'collection:music')).toMatchObject([{ kind: 'ambient', name: 'mus_theme' }]);
});

test('a kept cue follows a change of its settings, and is listed as lost once it is gone', async () => {
  const user = storeAt();
  const folder = writeGame({ 1: [noisy('a', 1), group('a'), group('b')] });
  const install = await open(folder, { user });
  new Keeper(user).add(FAVOURITES, rowsOf(install, 'kind:group'));
  writeGame({ 1: [noisy('a', 1), group('a', { volume: 0.5 })] }, { folder });
  await install.update();
  const rows = rowsOf(install, 'is:favourite');
  expect(rows).toMatchObject([
    { kind: 'group', name: 'a', favourite: true },
    { kind: 'lost', was: 'group', name: 'b', reason: 'gone' },
  ]);
  expect(rowsOf(install, '-is:favourite')).toMatchObject([{ kind: 'sound', favourite: false }]);
  expect([new Keeper(user).remove(FAVOURITES, rows), contentOf(user)]).toEqual([2, [['']]]);
});

test('favourites outlive the index and follow a moved install; changed and gone ones stay listed', async () => {
  const [path, original] = [newPath(), { 1: [noisy('a', 1), noisy('b', 2), noisy('c', 3)] }];
  const [folder, moved] = [writeGame(original), join(tempFolder(), 'moved')];
  storeAt(path).add(FAVOURITES, contentsOf(await open(folder)).sounds);
  renameSync(folder, moved);
  writeGame({ 1: [noisy('b', 9)], 2: [noisy('a', 1)] }, { folder: moved });
  const install = await open(moved, { user: storeAt(path) });
  expect(rowsOf(install, 'is:favourite')).toMatchObject([
    { kind: 'sound', name: 'a' },
    { kind: 'lost', name: 'b', reason: 'changed' },
    { kind: 'lost', name: 'c', reason: 'gone' },
  ]);
  expect(find(install, '-is:favourite')).toEqual(['b']);
  writeGame(original, { folder: moved });
  await install.update();
  expect(rowsOf(install, 'is:favourite').map(({ favourite }) => favourite)).toEqual([true, true, true]);
});

test('removing and deleting give back what undoes them', () => {
  const store = storeAt();
  store.add('Hits', [a, b]);
  const whole = contentOf(store);
  const removed = store.remove('Hits', [a, { kind: 'sound', name: 'never there', hash: '' }]);
  expect([removed, contentOf(store)]).toEqual([[a], [[''], ['Hits', b]]]);
  const deleted = store.delete('Hits');
  store.add('Hits', []);
  expect(contentOf(store)).toEqual([[''], ['Hits']]);
  store.add('Hits', [...deleted, ...removed]);
  expect(contentOf(store)).toEqual(whole);
});

test('a renamed collection keeps its entries, and no two share a name in any case', () => {
  const store = storeAt();
  store.add('Hits', [a]);
  store.add('Doors', []);
  expect(() => store.add('HITS', [])).toThrow('already');
  expect(() => store.rename('Doors', 'hits')).toThrow('already');
  expect(() => store.add('favorites', [])).toThrow('already');
  expect(() => store.rename('Doors', 'Favourites')).toThrow('already');
  store.rename('Hits', 'HITS');
  expect(contentOf(store)).toEqual([[''], ['HITS', a], ['Doors']]);
});

test("two open stores lose none of each other's changes", () => {
  const path = newPath();
  const [first, second] = [storeAt(path), storeAt(path)];
  first.add(FAVOURITES, [a]);
  second.add(FAVOURITES, [b]);
  first.setSetting('window', { width: 960 });
  const later = storeAt(path);
  expect([contentOf(later), later.setting('window')]).toEqual([[['', a, b]], { width: 960 }]);
});

test.each([
  ['newer version', () => fileFrom(`${VERSION_1} PRAGMA user_version = 999;`)],
  ['damaged', () => put(newPath(), 'garbage'.repeat(1000))],
  ['damaged', () => put(newPath(), readFileSync(fileFrom(VERSION_1)).subarray(0, 9000))],
  ['damaged', () => fileFrom(`${VERSION_1} UPDATE settings SET value = '{';`)],
  ['damaged', () => fileFrom(`${VERSION_1} DROP TABLE entries;`)],
  ['not ours', () => fileFrom('CREATE TABLE recipes (name)')],
])('a store that is %s is left untouched, and says so', (cause, make) => {
  const path = make();
  const before = readFileSync(path);
  const store = storeAt(path);
  expect(store.failure).toContain(cause);
  expect(() => store.add(FAVOURITES, [a])).toThrow(cause);
  store.setSetting('volume', 1);
  expect([store.setting('volume'), readFileSync(path).equals(before)]).toEqual([1, true]);
  expect(filesIn(join(path, '..'))).toEqual(['user.sqlite']);
});

test('without its store, a query that needs it fails, or matches nothing where that is asked for', async () => {
  const install = await open(SAMPLE, { user: storeAt(put(newPath(), 'garbage'.repeat(1000))) });
  expect(() => find(install, '-is:favourite')).toThrow('needs your favourites');
  expect(install.readNow(compile, ['-is:favourite'], 'match nothing').conditions).toMatchObject([
    { sql: { text: '0' } },
  ]);
});

test.each([1, 2])("a store of version %i that can't be written opens whole, and says what it can't save", (version) => {
  const [path, same] = [1, 2].map(() => fileFrom([VERSION_1, VERSION_2][version - 1]));
  const before = readFileSync(path);
  // A lock stops every user on every system, which a file's permissions don't.
  const lock = new Sqlite(path).exec('BEGIN IMMEDIATE');
  const store = storeAt(path);
  expect([store.failure, contentOf(store)]).toEqual([null, contentOf(storeAt(same))]);
  expect(() => store.add(FAVOURITES, [a])).toThrow(`can't be saved in ${path}`);
  store.setSetting('volume', 1);
  expect([store.setting('volume'), store.warning]).toEqual([1, expect.stringContaining("can't be saved")]);
  lock.close();
  expect(readFileSync(path).equals(before)).toBe(true);
});
