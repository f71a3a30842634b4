import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, test } from 'vitest';
import { renderCues } from '../../../electron/library/library.ts';
import { FIELDS } from '../../../shared/query/parse.ts';
import { copyOf, filesIn, namesOf, put, SAMPLE, tempFolder } from '../../helpers.ts';
import { cueOf, exportTo, noisy, open, writeGame } from '../open.ts';

describe('a level that is replaced during an export', () => {
  const levels = (seed) => Array.from({ length: 12 }, (_, i) => noisy(`s${i}`, seed + i));

  test.each([
    ['before all its sounds are written', () => true],
    ['after that', ({ done, total }) => done === total],
  ])('is named, %s', async (_, isTime) => {
    const folder = writeGame({ 1: levels(1), 2: [noisy('other', 99)] });
    let replaced = false;
    const onProgress = (progress) =>
      (replaced ||= isTime(progress) && !!writeGame({ 1: [...levels(50), noisy('added', 98)] }, { folder }));
    const install = await open(folder);
    expect(await exportTo(install, { job: { onProgress } })).toMatchObject({
      changed: ['level1_Final.dat'],
      failed: [],
    });
    expect(await exportTo(install)).toMatchObject({ changed: [], written: 14 });
  });
});

describe("without a level's audio", () => {
  const lacking = (level) => {
    const folder = copyOf(SAMPLE);
    rmSync(join(folder, `GameDataFolder/level${level}_Final.raw`));
    return open(folder);
  };

  test.each([{}, { folders: 'group' }, { names: 'onisplit' }])(
    'no variant takes the path of another: %j',
    async (options) => {
      const exporting = { ...options, query: 'door_close', folder: tempFolder() };
      expect(await exportTo(await lacking(19), exporting)).toMatchObject({ written: 1 });
      expect(await exportTo(await open(SAMPLE), exporting)).toMatchObject({ written: 1, identical: 1 });
      expect(await exportTo(await lacking(1), exporting)).toMatchObject({ identical: 1, kept: [] });
    },
  );

  test('a search says which of its sounds were kept out', async () => {
    const install = await lacking(2);
    const leftOut = async (query) => namesOf((await exportTo(install, { query })).leftOut);
    const wind = ['wind.aif in level2_Final.dat'];
    for (const query of ['wind', 'group:wind', 'wind level:2', 'wind file:level2'])
      expect(await leftOut(query)).toEqual(wind);
    for (const query of ['mus_none', 'wind level:1', 'group:steps wind']) expect(await leftOut(query)).toEqual([]);
    expect(await leftOut('text:friend')).toEqual(['fry_taunt1.aif in level2_Final.dat']);
    expect(await leftOut('text:power')).toEqual(['c02_01_01Alpha.aif in level2_Final.dat']);
    for (const query of ['name:wind channels:1', 'name:wind -channels:2'])
      expect(await leftOut(query)).toEqual([`${wind} (may match)`]);
    expect(await leftOut('speaker:alpha')).toEqual(['c02_01_01Alpha.aif in level2_Final.dat']);
    expect(await leftOut('c02 -speaker:alpha')).toEqual([]);
    expect(await leftOut('')).toHaveLength(7);
  });

  test.each(FIELDS)('a search by %s is exported', async (field) => {
    const { failed, written } = await exportTo(await lacking(2), {
      query: `${field}:1,2 OR ${field}:1 OR name:door_open`,
    });
    expect([failed, written > 0]).toEqual([[], true]);
  });
});

describe("a folder's manifest", () => {
  let sample;
  beforeAll(async () => (sample = await open(SAMPLE)));
  const textOf = (folder) => readFileSync(join(folder, 'manifest.csv'), 'utf8');
  const rowsIn = (folder) => parse(textOf(folder), { bom: true, columns: true });
  const listedIn = (folder) =>
    rowsIn(folder)
      .map(({ file }) => file)
      .sort();
  const wavsIn = (folder) => filesIn(folder).filter((name) => name.endsWith('.wav'));

  test('lists the exports before it was asked for, those after, and renders', async () => {
    const { folder } = await exportTo(sample, { query: 'wind' });
    put(join(folder, 'drip.wav'), 'not ours');
    await exportTo(sample, { folder, query: 'fry', manifest: true });
    await exportTo(sample, { folder, query: 'step', folders: 'level' });
    const take = { seed: 1, level: null, seconds: 1, variations: 2, folder, overwrite: false };
    await renderCues(sample, [cueOf(sample, 'group', 'steps').id], take, {});
    expect(listedIn(folder)).toEqual(wavsIn(folder).filter((name) => name !== 'drip.wav'));
    expect(listedIn(folder)).toEqual(expect.arrayContaining(['wind.wav', 'steps.grp.seed2.wav']));
  });

  test('is completed by the retry of an export that partly failed, and keeps an edit', async () => {
    const folder = tempFolder();
    put(join(folder, 'wind.wav/in the way'));
    const options = { folder, query: 'wind OR fry', manifest: true };
    expect([namesOf((await exportTo(sample, options)).failed), listedIn(folder)]).toEqual([
      ['wind.aif'],
      ['fry_taunt1.wav'],
    ]);
    put(join(folder, 'manifest.csv'), textOf(folder).replace('Too slow', 'Zu langsam'));
    rmSync(join(folder, 'wind.wav'), { recursive: true });
    expect(await exportTo(sample, { ...options, rate: 44_100, overwrite: true })).toMatchObject({
      failed: [],
      kept: [],
    });
    expect(rowsIn(folder)).toMatchObject([
      { file: 'fry_taunt1.wav', subtitle: expect.stringContaining('Zu langsam'), rate: '44100', frames: '42168' },
      { file: 'wind.wav' },
    ]);
  });

  test("is never written over the user's own file of that name", async () => {
    const folder = tempFolder();
    put(join(folder, 'manifest.csv'), 'my,own');
    const options = { folder, query: 'wind', overwrite: true };
    expect((await exportTo(sample, options)).failed).toEqual([]);
    expect(namesOf((await exportTo(sample, { ...options, manifest: true })).failed)).toEqual(['manifest.csv']);
    expect(textOf(folder)).toBe('my,own');
  });
});
