import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { beforeAll, expect, test } from 'vitest';
import { check, rowsWithIds, search } from '../../../electron/library/library.ts';
import { filesIn, put, SAMPLE, tempFolder, WINDOWS } from '../../helpers.ts';
import { contentsOf, find, noisy, open, writeGame } from '../open.ts';

/** Opens the sample in full, and gives all that came of it, and the steps that it took. */
async function visit(indexes) {
  const steps = new Set();
  const job = { onProgress: ({ step }) => steps.add(step) };
  const install = await open(SAMPLE, { indexes, job });
  const findings = await install.read(check);
  await install.analyse(job);
  const rows = await install.read((db) => rowsWithIds(db, search(db, { queries: [] }).ids));
  const content = JSON.stringify([rows, findings]);
  await install.close();
  return { content, steps: [...steps], failure: install.indexFailure };
}

let content, name, healthy;
beforeAll(async () => {
  const indexes = tempFolder();
  ({ content } = await visit(indexes));
  [name] = filesIn(indexes);
  healthy = readFileSync(join(indexes, name));
});

function indexOf(bytes) {
  const indexes = tempFolder();
  writeFileSync(join(indexes, name), bytes);
  return indexes;
}

/** Every visit is right, and the index heals. Damage that shows only while writing takes one visit more. */
async function expectRecovery(indexes) {
  for (let i = 0; i < 2; i++) expect(await visit(indexes)).toMatchObject({ content, failure: null });
  expect(await visit(indexes)).toEqual({ content, steps: [], failure: null });
  rmSync(indexes, { recursive: true });
}

test('an unchanged install is not read again', async () => {
  expect((await visit(tempFolder())).steps).toEqual(['reading', 'analysing']);
  expect(await visit(indexOf(healthy))).toEqual({ content, steps: [], failure: null });
});

test.each([
  ['garbage', () => Buffer.alloc(9000, 'garbage')],
  ['nothing', () => ''],
  ['half of it', () => healthy.subarray(0, healthy.length / 2 + 100)],
  [
    'a header that forbids writing',
    () => Buffer.from(healthy.toString('latin1').replaceAll('level1_', 'levelX_'), 'latin1').fill(9, 18, 19),
  ],
])('an index that holds %s is made anew', (_, bytes) => expectRecovery(indexOf(bytes())));

test.each(['PRAGMA user_version = 999', 'DROP TABLE copies', 'DROP TABLE links', 'DELETE FROM install'])(
  'an index is not believed after %s',
  (sql) => {
    const indexes = indexOf(healthy);
    new Sqlite(join(indexes, name)).exec(sql).close();
    return expectRecovery(indexes);
  },
);

test('an index heals whichever of its pages is destroyed', async () => {
  const PAGE = 4096;
  for (let at = 0; at < healthy.length; at += 3 * PAGE) {
    const indexes = indexOf(Buffer.from(healthy).fill(0xff, at, at + PAGE));
    expect(await visit(indexes), `byte ${at}`).toMatchObject({ content, failure: null });
  }
});

test.skipIf(WINDOWS)('the cache may be deleted while an install is open', async () => {
  const [folder, indexes] = [writeGame({ 1: [noisy('a', 1)] }), tempFolder()];
  const install = await open(folder, { indexes });
  rmSync(indexes, { recursive: true });
  writeGame({ 2: [noisy('b', 2)] }, { folder });
  await install.update();
  expect(find(install, '')).toEqual(['a', 'b']);
});

test('where no index can be written, everything works and says so', async () => {
  const result = await visit(put(join(tempFolder(), 'a file')));
  expect(result).toMatchObject({ content, failure: expect.stringContaining('read anew') });
});

test('a busy index is waited for without blocking, and never taken for damaged', async () => {
  const indexes = indexOf(healthy);
  const other = new Sqlite(join(indexes, name));
  other.exec('DELETE FROM analyses; BEGIN IMMEDIATE; CREATE TABLE witness (a)');
  setTimeout(() => other.exec('COMMIT').close(), 500);
  expect(await visit(indexes)).toEqual({ content, steps: ['analysing'], failure: null });
  expect((await visit(indexes)).steps).toEqual([]);
  expect(readFileSync(join(indexes, name)).includes('witness')).toBe(true);
});

test('every character of a name survives the index', async () => {
  const name = String.fromCharCode(...Array.from({ length: 255 }, (_, i) => i + 1));
  const [folder, indexes] = [writeGame({ 1: [noisy(name, 1)] }), tempFolder()];
  await (await open(folder, { indexes })).close();
  const steps = [];
  const again = await open(folder, { indexes, job: { onProgress: ({ step }) => steps.push(step) } });
  expect([contentsOf(again).sounds[0].name, steps]).toEqual([name, []]);
});
