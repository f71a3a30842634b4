import { rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audioOf } from '../../electron/library/catalog/items.ts';
import { noise, sound, writeOni } from '../fixtures/index.ts';
import { filesIn, namesOf, readWavFile, tempFolder } from '../helpers.ts';
import { create, exportTo, find, noisy, open, pcmOf, pool, writeGame } from './open.ts';

const wavSamples = ({ folder }, file) => readWavFile(join(folder, file)).samples;

test('changed, new and deleted levels are noticed, and the others are not read again', async () => {
  const folder = writeGame({ 1: [noisy('a', 1)], 2: [noisy('b', 2)], 3: [noisy('c', 3)] });
  const indexes = tempFolder();
  await (await open(folder, { indexes })).close();
  writeGame({ 2: [noisy('b', 9)], 4: [noisy('d', 4)] }, { folder });
  rmSync(join(folder, 'level3_Final.dat'));

  const read = [];
  const watched = {
    each(task, items, work) {
      if (task === 'readSource') read.push(...items.map(({ level }) => level));
      return pool.each(task, items, work);
    },
  };
  const { catalog } = await open(folder, { indexes, pool: watched });
  expect([read, namesOf(catalog.sounds)]).toEqual([
    [2, 4],
    ['a', 'b', 'd'],
  ]);
  expect(pcmOf(catalog.named('b')[0]).samples).toEqual(noise(9));
});

test('odd names come back from the index as they went in', async () => {
  const [folder, indexes] = [tempFolder(), tempFolder()];
  writeOni(join(folder, "SNDDa%00b%22'é鬼.oni"), sound('x', { coefficients: [[1, 2]] }));
  await (await open(folder, { indexes })).close();
  const { catalog } = await open(folder, { indexes, job: { onProgress: () => expect.unreachable() } });
  expect(catalog.sounds).toMatchObject([{ name: 'a\0b"\'é鬼', audio: { coefficients: [1, 2] } }]);
});

test('the list comes before the hashes, and until then claims no identity', async () => {
  const library = await create(writeGame({ 1: [noisy('a', 1), noisy('b', 2)], 2: [noisy('a', 1), noisy('b', 3)] }));
  const seen = [];
  library.onChange = () => seen.push([library.catalog.hashed, find(library, ''), find(library, 'is:repeated')]);
  await library.update();
  expect(seen).toEqual([
    [false, ['a', 'b'], []],
    [true, ['a', 'b', 'b'], ['a']],
  ]);
});

test.each(['reading', 'hashing'])('a cancel while %s leaves a library that can finish', async (when) => {
  const library = await create(writeGame(Object.fromEntries([1, 2, 3, 4, 5].map((n) => [n, [noisy(`s${n}`, n)]]))));
  const controller = new AbortController();
  const job = { signal: controller.signal, onProgress: ({ step }) => step === when && controller.abort() };
  await expect(library.update(job)).rejects.toMatchObject({ name: 'AbortError' });
  await library.update();
  expect(library.catalog.sounds.filter(({ hash }) => hash)).toHaveLength(5);
});

test('an id follows its sound when the file changes', async () => {
  const folder = writeGame({ 1: [noisy('a', 1), noisy('b', 2)] });
  const library = await open(folder);
  const [a, b] = library.catalog.sounds;
  writeGame({ 1: [noisy('b', 2), noisy('c', 3)] }, { folder });
  await library.update();
  expect([library.catalog.item(a.id), library.catalog.item(b.id).name]).toEqual([undefined, 'b']);
});

const before = { 1: [noisy('a', 1), noisy('b', 2), noisy('c', 3)] };
const after = { 1: [noisy('b', 2), noisy('a', 1)] };

test('a level that is repacked under an export gives each name its own audio', async () => {
  const folder = writeGame(before);
  const library = await open(folder);
  writeGame(after, { folder });
  const summary = await exportTo(library);
  expect([filesIn(summary.folder), namesOf(summary.failed)]).toEqual([['a.wav', 'b.wav'], ['c']]);
  expect([wavSamples(summary, 'a.wav'), wavSamples(summary, 'b.wav')]).toEqual([noise(1), noise(2)]);
});

test('so does one that is repacked between the reading of its tables and of its audio', async () => {
  const folder = writeGame(before);
  let repack = () => writeGame({ 1: [...after[1], noisy('d', 4)] }, { folder });
  const onProgress = () => {
    repack();
    repack = () => {};
  };
  const library = await open(folder, { job: { onProgress } });
  expect([namesOf(library.catalog.sounds), library.catalog.problems]).toEqual([['a', 'b', 'd'], []]);
  expect(wavSamples(await exportTo(library), 'a.wav')).toEqual(noise(1));
});

test('a copy that changed with no trace in size or time is not taken for its twin', async () => {
  const folder = writeGame({ 1: [noisy('a', 1)], 2: [noisy('a', 1)] });
  const raw = join(folder, 'level2_Final.raw');
  utimesSync(raw, 1e9, 1e9);
  const library = await open(folder);
  writeGame({ 2: [noisy('a', 2)] }, { folder });
  utimesSync(raw, 1e9, 1e9);
  const summary = await exportTo(library, { folders: 'level' });
  expect([wavSamples(summary, 'level1/a.wav'), wavSamples(summary, 'level2/a.wav')]).toEqual([noise(1), noise(2)]);
});

test('a level that is still being copied costs no other level its copy of a sound', async () => {
  const folder = writeGame({ 1: [noisy('a', 1)], 2: [noisy('a', 1)] });
  let time = 1e9;
  const onProgress = () => utimesSync(join(folder, 'level1_Final.raw'), ++time, time);
  const library = await open(folder, { job: { onProgress } });
  expect(library.catalog.problems.map(({ file }) => file)).toEqual(['level1_Final.dat']);
  expect(wavSamples(await exportTo(library), 'a.wav')).toEqual(noise(1));
});

test('work on a changed file is done again on a fresh catalog', async () => {
  const folder = writeGame(before);
  const library = await open(folder);
  const checksum = () => pool.run('checksum', audioOf(library.catalog.named('a')[0]));
  const right = await checksum();
  writeGame(after, { folder });
  await expect(checksum()).rejects.toThrow('has changed');
  expect(await library.retrying(checksum)).toBe(right);
});
