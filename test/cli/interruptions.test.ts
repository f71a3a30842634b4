import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { beforeAll, expect, test } from 'vitest';
import { noise, sound, writeLevel } from '../fixtures/index.ts';
import { copyOf, filesIn, put, readWavFile, SAMPLE, tempFolder, WINDOWS } from '../helpers.ts';
import { interrupt, run, start } from './run.ts';

const SOUNDS = 3000;
const install = tempFolder();
let listing;

beforeAll(async () => {
  for (const level of [1, 2, 3]) {
    const seeds = Array.from({ length: SOUNDS / 3 }, (_, i) => level * SOUNDS + i);
    const sounds = seeds.map((seed) => sound(`s${seed}`, { codec: 'pcm16', samples: noise(seed, { frames: 200 }) }));
    writeLevel(install, `level${level}_Final`, sounds);
  }
  listing = await run('search', install, '--json');
  expect(JSON.parse(listing.stdout)).toHaveLength(SOUNDS);
});

const listFrom = (home) => start(['search', install, '--json'], { home }).ended;
const entries = (folder) => (existsSync(folder) ? readdirSync(folder) : []);
const wavsIn = (folder) => filesIn(folder).filter((name) => name.endsWith('.wav'));
const lengthsIn = (folder) => new Set(wavsIn(folder).map((name) => readWavFile(join(folder, name)).samples.length));

test.each([1, 100_000, 400_000])('a kill with %i bytes of the index written needs no repair', async (bytes) => {
  const home = tempFolder();
  const sizeOf = (name) => statSync(join(home, 'index', name), { throwIfNoEntry: false })?.size;
  const ready = () => entries(join(home, 'index')).some((name) => sizeOf(name) >= bytes);
  expect((await interrupt(['index', install], { home }, ready)).status).toBe('SIGKILL');
  expect([await listFrom(home), await listFrom(home)]).toEqual([listing, listing]);
});

test('processes that index at once all get the whole install, and so does the next', async () => {
  const home = tempFolder();
  const results = await Promise.all([listFrom(home), listFrom(home), listFrom(home)]);
  expect([...results, await listFrom(home)]).toEqual(Array(4).fill(listing));
});

test('a killed export leaves only whole files, and the next one finishes and tidies up', async () => {
  const out = tempFolder();
  const args = ['export', install, '--out', out, '--json'];
  expect((await interrupt(args, {}, () => entries(out).length > 20)).status).toBe('SIGKILL');
  const identical = wavsIn(out).length;
  expect(lengthsIn(out)).toEqual(new Set([200]));
  expect(JSON.parse((await run(...args)).stdout)).toMatchObject({ identical, written: SOUNDS - identical, kept: [] });
  expect(filesIn(out)).toHaveLength(SOUNDS);
});

test.skipIf(WINDOWS).each([
  ['SIGKILL', 'SIGKILL', 1],
  ['SIGINT', 'SIGINT', 0],
])(
  '%s during a render leaves no part of it under its name, and none at all after the next',
  async (signal, status, left) => {
    const out = tempFolder();
    const args = ['render', SAMPLE, 'atm_cave.amb', '--out', join(out, 'cave.wav'), '--seconds'];
    const result = await interrupt([...args, '40000'], {}, () => entries(out).length > 0, signal);
    expect([result.status, wavsIn(out), filesIn(out).length]).toEqual([status, [], left]);
    await run(...args, '1');
    expect(filesIn(out)).toEqual(['cave.wav']);
  },
);

test.skipIf(WINDOWS).each([
  ['SIGINT', ['compare', install, 's3000', 's3001']],
  ['SIGINT', ['export', install, '--out', 'sounds']],
  ['SIGTERM', ['index', install]],
])("%s ends a command by that signal, which stops a shell's loop", async (signal, args) => {
  const home = tempFolder();
  expect((await interrupt(args, { home }, () => entries(join(home, 'index')).length > 0, signal)).status).toBe(signal);
});

test.skipIf(WINDOWS)('Ctrl+C stops the fingerprinting that a search for near duplicates starts', async () => {
  const home = tempFolder();
  await listFrom(home);
  const [name] = entries(join(home, 'index')).filter((name) => name.endsWith('.sqlite'));
  const db = new Database(join(home, 'index', name));
  const count = (table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  const result = await interrupt(['search', install, 'is:near'], { home }, () => count('fingerprints') > 0, 'SIGINT');
  const compared = count('near');
  db.close();
  expect([result.status, compared]).toEqual(['SIGINT', 0]);
});

test.skipIf(WINDOWS)('after Ctrl+C, an export has only whole files, and its manifest lists them', async () => {
  const out = tempFolder();
  const args = ['export', install, '--out', out, '--manifest', '--rate', '96000'];
  expect((await interrupt(args, {}, () => entries(out).length > 20, 'SIGINT')).status).toBe('SIGINT');
  const listed = readFileSync(join(out, 'manifest.csv'), 'utf8').match(/^s\d+\.wav/gm);
  expect([filesIn(out), lengthsIn(out)]).toEqual([['manifest.csv', ...listed], new Set([871])]);
});

test.skipIf(WINDOWS)('with no room to write, each failure is named and old files stay whole', async () => {
  const out = tempFolder();
  const old = put(join(out, 'mus_theme1.wav'), 'old');
  const limited = { home: tempFolder(), shell: 'ulimit -f 24; exec "$@"' };
  const args = ['export', SAMPLE, 'step OR name:mus_theme1', '--out', out, '--overwrite'];
  const { status, stderr } = await start(args, limited).ended;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/mus_theme1.aif was not written: .*file too large/)]);
  expect(filesIn(out)).toEqual(['mus_theme1.wav', 'step1.wav', 'step2.wav', 'step3.wav', 'step4.wav']);
  expect(statSync(old).size).toBe(3);
});

test('a home that cannot be written costs only the cache', async () => {
  const { stderr, ...result } = await listFrom(put(join(tempFolder(), 'a file')));
  expect([{ ...result, stderr: '' }, stderr]).toEqual([listing, expect.stringContaining('read anew')]);
});

test.skipIf(WINDOWS)('a level that is replaced during an export is named, and gives 1', async () => {
  const [game, out] = [copyOf(install), tempFolder()];
  const { child, ended } = start(['export', game, '--out', out, '--rate', '96000']);
  while (child.exitCode === null && entries(out).length < 5) await setImmediate();
  child.kill('SIGSTOP');
  writeLevel(game, 'level3_Final', [sound('added')]);
  child.kill('SIGCONT');
  const { status, stderr } = await ended;
  expect([status, stderr]).toEqual([1, expect.stringContaining('level3_Final.dat changed during the export')]);
});
