import { copyFileSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gain, noise, pcmWav, sound, subtitles, writeLevel } from '../fixtures/index.ts';
import { filesIn, INSTALLS, namesOf, put, readWavFile, SAMPLE, tempFolder } from '../helpers.ts';
import { json, run } from './run.ts';

test('verify prints the listing that OpenOni gives for the sample', async () => {
  const { status, stdout, stderr } = await run('verify', SAMPLE);
  expect(stdout.split('\n')).toEqual([
    'level0: sounds=5 frames=24258 hash=385b6c3b',
    'level1: sounds=9 frames=188046 hash=e2cedc2c',
    'level2: sounds=7 frames=112540 hash=005fa47a',
    'level19: sounds=6 frames=90544 hash=41ef27e8',
    'all: hash=726bbf64',
    '',
  ]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/not the Windows CD's.*\nEvery stored duration agrees/)]);
});

test('verify names a wrong duration, and gives no total with a damaged level', async () => {
  const folder = tempFolder();
  writeLevel(folder, 'level1_Final', [sound('late.aif', { ticks: 999 })]);
  writeLevel(folder, 'level2_Final', [sound('bad.aif', { flags: 0 })]);
  const { status, stdout, stderr } = await run('verify', folder);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^level1: .*\n$/)]);
  expect(stderr).toMatch(/level2_Final.dat is not listed[^]*late.aif: wrong stored duration/);
});

test('index', async () => {
  const totals = { sounds: 21, copies: 27, groups: 14, ambients: 8, impulses: 5, subtitles: 4, problems: [] };
  const result = await json('index', SAMPLE);
  expect(result).toMatchObject(totals);
  expect(result.levels[1]).toEqual({ level: 1, title: 'Test Yard', chapter: null, sounds: 9 });
});

test('search', async () => {
  expect(await json('search', SAMPLE, 'name:door_open')).toEqual([
    {
      kind: 'sound',
      category: 'effect',
      name: 'door_open.aif',
      levels: [1, 2, 19],
      codec: 'adpcm',
      channels: 1,
      rate: 22050,
      frames: 11026,
      size: 5579,
      copies: 3,
      hash: 'e3f40f26925899f4e01c23baf8013c22',
      variant: false,
      aliases: [],
      text: null,
      favourite: false,
    },
  ]);
  expect(await json('search', SAMPLE, 'kind:impulse', 'zap')).toMatchObject([{ kind: 'impulse', plays: ['zap'] }]);
  expect(namesOf(await json('search', SAMPLE, '-vclose', 'door', '-close', '-hot'))).toHaveLength(2);
  expect((await run('search', SAMPLE, 'locked')).stdout).toContain('The side door is [locked].');
  expect(await run('search', SAMPLE, 'nothing', '--json')).toMatchObject({ status: 0, stdout: '[]\n' });
});

test('text that is not ASCII brings a note until --encoding is given, and never steers the terminal', async () => {
  const file = writeLevel(tempFolder(), 'level0_Final', [sound('a\x1b[2J'), subtitles({ a: '\xc4\xe0\nx' })]);
  expect((await run('search', file)).stderr).toContain('--encoding');
  const { stdout, stderr } = await run('search', file, 'да', '--encoding', 'windows-1251');
  expect([stdout.split('\n')[1], stderr]).toEqual([expect.stringMatching(/^a\ufffd\[2J .* \[Да\] x$/), '']);
});

test('show', async () => {
  expect(await json('show', SAMPLE, 'DOOR_CLOSE.aif')).toMatchObject([
    { copies: [{ level: 1 }, { level: 2 }], groups: [{ name: 'door_close' }], peak: expect.any(Number) },
    { copies: [{ level: 19, file: 'level19_Final.dat' }] },
  ]);
  const { stdout } = await run('show', SAMPLE, 'c01_01_02bravo.aif');
  expect(stdout).toMatch(/main\.bsl:6[^]*Try the console[^]*Test Yard[^]*bravo\.grp[^]*bravo\.amb/);
});

test('duplicates', async () => {
  const all = await json('duplicates', SAMPLE);
  expect([all.repeated.length, all.variants.length, all.aliases.length]).toEqual([5, 1, 1]);
  expect(all.repeated[2]).toMatchObject({ name: 'door_open.aif', repeatedBytes: 2 * 5579 });
  const pair = Object.entries(await json('duplicates', SAMPLE, '--levels', '2,19'));
  expect(Object.fromEntries(pair.map(([list, sounds]) => [list, namesOf(sounds)]))).toEqual({
    onlyA: ['alarm_b.aif', 'c02_01_01Alpha.aif', 'drip.aif', 'wind.aif'],
    onlyB: ['mus_theme1.aif', 'mus_theme2.aif', 'orphan.aif'],
    identical: ['door_open.aif', 'fry_taunt1.aif'],
    different: ['door_close.aif', 'door_close.aif'],
  });
  const { stdout } = await run('duplicates', SAMPLE, '--levels', '19', '--csv');
  expect(stdout).toMatch(/^list,name,.*\r\nonly,door_close.aif,19,.*\r\nonly,orphan.aif,19,.*\r\n$/);
});

test('check and diff exit with 1 when they find something', async () => {
  const mod = join(INSTALLS, 'mod');
  const [found, changed] = [await run('check', SAMPLE, '--json'), await run('diff', SAMPLE, mod, '--json')];
  expect([found.status, JSON.parse(found.stdout).length]).toEqual([1, 7]);
  expect([changed.status, JSON.parse(changed.stdout).changes[0]]).toMatchObject([1, { change: 'added', a: null }]);
  expect(await run('check', mod)).toMatchObject({ status: 0, stdout: '' });
  expect(await run('diff', SAMPLE, SAMPLE)).toMatchObject({ status: 0, stdout: '' });
});

test('export, with its options, and compare with what it wrote', async () => {
  const folder = tempFolder();
  const exporting = (...args) => json('export', SAMPLE, 'name:door_open', '--out', folder, ...args);
  expect([(await exporting('--dry-run')).paths, filesIn(folder)]).toEqual([['door_open.wav'], []]);
  expect(await exporting('--no-tags')).toEqual({
    folder,
    written: 1,
    identical: 0,
    kept: [],
    failed: [],
    leftOut: [],
    changed: [],
    clipped: 0,
    cancelled: false,
  });
  await exporting('--range', '0.1-0.2', '--folders', 'group');
  await exporting('--all-copies', '--preset', 'onisplit', '--format', 'original', '--manifest');
  const copies = [1, 19, 2].map((level) => `level${level}/SNDDdoor_open.aif.wav`);
  expect(filesIn(folder)).toEqual(['door_open.wav', 'door_open/door_open.2205-4410.wav', ...copies, 'manifest.csv']);

  const { samples, chunks } = readWavFile(join(folder, 'door_open.wav'));
  expect(Object.keys(chunks)).toEqual(['fmt ', 'data']);
  put(join(folder, 'quiet.wav'), pcmWav(gain(samples, -6)));
  const compared = async (file) => (await json('compare', SAMPLE, 'door_open', join(folder, file)))[0];
  expect(await compared(copies[0])).toMatchObject({ verdict: 'identical' });
  expect(await compared('door_open.wav')).toMatchObject({ verdict: 'same-samples' });
  expect(await compared('quiet.wav')).toMatchObject({ verdict: 'same-recording', gainDb: expect.closeTo(-6, 1) });
});

test('render prints its seed, which gives the same bytes again and never replaces others unasked', async () => {
  const file = join(tempFolder(), 'theme.wav');
  const render = (...args) => run('render', SAMPLE, 'mus_theme.amb', '--out', file, ...args);
  const [, seed] = /--seed (\d+)/.exec((await render('--seconds', '2.5')).stderr);
  const first = readFileSync(file);
  const again = JSON.parse((await render('--seconds', '2.5', '--seed', seed, '--json')).stdout);
  expect(again).toEqual({
    file,
    seed: +seed,
    markers: [],
    level: 1,
    rate: 22050,
    channels: 2,
    frames: 88200,
    written: 'identical',
    clipped: 0,
  });
  expect([(await render()).status, readFileSync(file).equals(first)]).toEqual([1, true]);
  const partial = await render('--level', '19', '--overwrite');
  expect(partial).toMatchObject({ status: 0, stderr: expect.stringContaining('mus_theme_in.aif is not in level 19') });
  expect(readWavFile(file).samples).toHaveLength(30 * 22050 * 2);
});

test('diff reads a level again if it changed behind the index', async () => {
  const [a, b] = [tempFolder(), tempFolder()];
  [a, b].forEach((folder, seed) => writeLevel(folder, 'level1_Final', [sound('x', { samples: noise(seed + 1) })]));
  const raw = join(b, 'level1_Final.raw');
  utimesSync(raw, 1e9, 1e9);
  expect((await json('diff', a, b)).changes).toMatchObject([{ change: 'changed', name: 'x' }]);
  copyFileSync(join(a, 'level1_Final.raw'), raw);
  utimesSync(raw, 1e9, 1e9);
  expect(await json('diff', a, b)).toMatchObject({ unchanged: 1, changes: [] });
});

test('sounds and cues each get a table, and a collection that is unknown is named', async () => {
  const { stdout } = await run('search', SAMPLE, 'name:wind kind:sound OR kind:group');
  expect(stdout).toMatch(/^NAME +LENGTH.*\nwind\.aif.*\n\nNAME +KIND.*\nwind\.grp.*\n$/);
  expect((await run('search', SAMPLE, 'collection:Dors')).stderr).toContain('There is no collection named Dors.');
});

test('compare refuses a name with too many variants', async () => {
  const variants = Array.from({ length: 150 }, (_, i) => sound('same.aif', { samples: noise(i + 1, { frames: 200 }) }));
  const { status, stderr } = await run('compare', writeLevel(tempFolder(), 'level1_Final', variants), 'same');
  expect([status, stderr]).toEqual([2, 'The variants make 11,175 pairs, and at most 10,000 are compared.\n']);
});
