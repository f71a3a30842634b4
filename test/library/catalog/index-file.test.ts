import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { filesIn, put, SAMPLE, tempFolder } from '../../helpers.ts';
import { noisy, open, writeGame } from '../open.ts';

/** Opens the sample in full, and gives all that came of it, and the steps that it took. */
async function visit(indexes) {
  const steps = new Set();
  const job = { onProgress: ({ step }) => steps.add(step) };
  const library = await open(SAMPLE, { indexes, job });
  await library.analyse(job);
  await library.close();
  const facts = library.catalog.indexed.map(({ facts }) => ({ ...facts, passing: undefined }));
  const analyses = library.catalog.sounds.map(({ hash }) => {
    const analysis = library.analyses.get(hash);
    return { ...analysis, waveform: [...analysis.waveform].join() };
  });
  return { content: { facts, analyses }, steps: [...steps], failure: library.indexFailure };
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
  expect((await visit(tempFolder())).steps).toEqual(['reading', 'hashing', 'analysing']);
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

test.each([
  'PRAGMA user_version = 999',
  'DROP TABLE facts',
  `UPDATE facts SET json = CAST(replace(json, '"offset":', '"offset":1') AS BLOB)`,
  'DELETE FROM facts WHERE part = 0',
  'UPDATE sources SET checksum = NULL',
  "UPDATE facts SET kind = 'titles' WHERE kind = 'cues'",
  'UPDATE analyses SET peak = peak - 1',
])('an index is not believed after %s', (sql) => {
  const indexes = indexOf(healthy);
  new Sqlite(join(indexes, name)).exec(sql).close();
  return expectRecovery(indexes);
});

test('flipped bits never change a result', async () => {
  const used = [...healthy.keys()].filter((at) => at < 100 || healthy[at] !== 0);
  const place = fc.noBias(fc.oneof(fc.nat(99), { arbitrary: fc.nat(used.length - 1), weight: 5 }));
  const property = fc.property(fc.array(fc.tuple(place, fc.nat(7)), { minLength: 1, maxLength: 6 }), (flips) => {
    const bytes = Buffer.from(healthy);
    for (const [at, bit] of flips) bytes[used[at]] ^= 1 << bit;
    return expectRecovery(indexOf(bytes));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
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
  expect([again.catalog.sounds[0].name, steps]).toEqual([name, []]);
});
