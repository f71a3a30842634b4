import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noise } from '../../fixtures/index.ts';
import { filesIn, namesOf, readWavFile } from '../../helpers.ts';
import { exportTo, noisy, open, writeGame } from '../open.ts';

const wavSamples = ({ folder }, file) => readWavFile(join(folder, file)).samples;

test('a level that is repacked under an export gives each name its own audio', async () => {
  const folder = writeGame({ 1: [noisy('a', 1), noisy('b', 2), noisy('c', 3)] });
  const install = await open(folder);
  writeGame({ 1: [noisy('b', 2), noisy('a', 1)] }, { folder });
  const summary = await exportTo(install);
  expect([filesIn(summary.folder), namesOf(summary.failed)]).toEqual([['a.wav', 'b.wav'], ['c']]);
  expect([wavSamples(summary, 'a.wav'), wavSamples(summary, 'b.wav')]).toEqual([noise(1), noise(2)]);
});

test('a copy that has changed is not taken for its twin', async () => {
  const folder = writeGame({ 1: [noisy('a', 1)], 2: [noisy('a', 1)] });
  const install = await open(folder);
  writeGame({ 2: [noisy('a', 2)] }, { folder });
  const summary = await exportTo(install, { folders: 'level' });
  expect([wavSamples(summary, 'level1/a.wav'), wavSamples(summary, 'level2/a.wav')]).toEqual([noise(1), noise(2)]);
});
