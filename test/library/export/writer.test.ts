import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { filesToDrag } from '../../../electron/library/export/drag.ts';
import { writeText, writeWhole } from '../../../electron/library/export/writer.ts';
import { noise } from '../../fixtures/index.ts';
import { filesIn, put, readWavFile, SAMPLE, tempFolder, WINDOWS } from '../../helpers.ts';
import { contentsOf, exportTo, noisy, open, openGame } from '../open.ts';

let install;
beforeAll(
  async () => (install = await openGame({ 1: [noisy('a', 1), noisy('b', 2)], 2: [noisy('b', 3), noisy('c', 1)] })),
);
const textOf = (path) => readFileSync(path, 'utf8');

test('an identical file is skipped, and a different one is left unless told otherwise', async () => {
  const { folder } = await exportTo(install);
  const path = join(folder, 'a.wav');
  const original = readFileSync(path);
  for (const mine of [original.subarray(0, -1), Buffer.concat([original, original]), original.toReversed()]) {
    put(path, mine);
    expect(await exportTo(install, { folder })).toMatchObject({ written: 0, identical: 3, kept: ['a.wav'] });
    expect(readFileSync(path).equals(mine)).toBe(true);
  }
  expect(await exportTo(install, { folder, overwrite: true })).toMatchObject({ written: 1, identical: 3, kept: [] });
  expect([readFileSync(path).equals(original), filesIn(folder).length]).toEqual([true, 4]);
});

test('one file that fails is named, and the rest are written', async () => {
  const folder = tempFolder();
  mkdirSync(join(folder, 'a.wav'));
  expect(await exportTo(install, { folder, overwrite: true })).toMatchObject({ written: 3, failed: [{ name: 'a' }] });
});

test.skipIf(WINDOWS)('nothing is written through a link', async () => {
  const [folder, target] = [tempFolder(), put(join(tempFolder(), 'precious'), 'mine')];
  symlinkSync(target, join(folder, 'a.wav'));
  expect((await exportTo(install, { folder })).kept).toEqual(['a.wav']);
  expect((await exportTo(install, { folder, overwrite: true })).written).toBe(1);
  expect(textOf(target)).toBe('mine');
});

test('a write that fails halfway leaves the old file and nothing else', () => {
  const folder = tempFolder();
  const path = put(join(folder, 'a.wav'), 'old');
  function* content() {
    yield Buffer.from('new');
    throw new Error('disk full');
  }
  expect(() => writeWhole({ path, overwrite: true }, content)).toThrow('disk full');
  expect([filesIn(folder), textOf(path)]).toEqual([['a.wav'], 'old']);
});

test('a file that appears during the write is left', () => {
  const path = join(tempFolder(), 'a.wav');
  const written = writeWhole({ path, overwrite: false }, () => [Buffer.from(`not ${put(path, 'theirs')}`)]);
  expect([written, textOf(path)]).toEqual(['kept', 'theirs']);
});

test('a game file is never written', () => {
  const path = put(join(tempFolder(), 'LEVEL1_FINAL.RAW'), 'game');
  expect(() => writeText({ path, overwrite: true, text: 'x' })).toThrow('game file');
});

test('a cancelled export says what it wrote', async () => {
  const controller = new AbortController();
  const job = { signal: controller.signal, onProgress: () => controller.abort() };
  const { folder, written, cancelled } = await exportTo(await open(SAMPLE), { job, manifest: true });
  expect([cancelled, filesIn(folder).length]).toEqual([true, written]);
  expect(written).toBeLessThan(21);
});

test('dragged files are one for each sound and range, in the order given, and never rewritten', async () => {
  const folder = tempFolder();
  const sounds = contentsOf(install).sounds.map(({ id }) => id);
  const paths = await filesToDrag(install, sounds, folder);
  expect(paths.map((path) => readWavFile(path).samples[9])).toEqual([1, 2, 3, 1].map((seed) => noise(seed)[9]));
  const [part] = await filesToDrag(install, [sounds[0]], folder, { start: 5, end: 50 });
  expect([basename(part), readWavFile(part).samples]).toEqual([expect.stringMatching(/^a\./), noise(1).slice(5, 50)]);

  for (const [i, mine] of ['edited in a DAW', ''].entries()) {
    put(paths[i], mine);
    const [again] = await filesToDrag(install, [sounds[i]], folder);
    expect([textOf(paths[i]), readWavFile(again).samples]).toEqual([mine, noise(i + 1)]);
    expect(await filesToDrag(install, [sounds[i]], folder)).toEqual([paths[i].replace('.wav', '.2.wav')]);
  }
  await expect(filesToDrag(install, sounds, paths[0])).rejects.toThrow("can't be written");
});
