import { cpSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audioOf, diffInstalls, retrying } from '../../../electron/library/library.ts';
import { group, noise, sound, subtitles, writeOni } from '../../fixtures/index.ts';
import { copyOf, namesOf, SAMPLE, tempFolder } from '../../helpers.ts';
import { contentsOf, create, find, noisy, open, pcmOf, pool, rowsOf, writeGame } from '../open.ts';

/** Large enough for a batch of work to itself. */
const long = (name, seed) => sound(name, { codec: 'pcm16', samples: noise(seed, { seconds: 50 }) });
const withoutPlaces = ({ sounds, cues, problems }) =>
  JSON.stringify([sounds, cues, problems], (key, value) => (key === 'id' || key === 'path' ? undefined : value));

function eventsOf(install) {
  const events = [];
  install.on('change', (what) => events.push(what === 'phase' ? install.phase.name : what));
  return events;
}

test('changed, new and deleted levels are noticed, and the others are not read again', async () => {
  const folder = writeGame({ 1: [noisy('a', 1)], 2: [noisy('b', 2)], 3: [noisy('c', 3)] });
  const install = await open(folder);
  const sources = () => install.readNow((db) => db.prepare('SELECT level, id FROM sources ORDER BY level').raw().all());
  const [first] = sources();
  writeGame({ 2: [noisy('b', 9)], 4: [noisy('d', 4)] }, { folder });
  rmSync(join(folder, 'level3_Final.dat'));
  await install.update();
  expect(sources()).toEqual([first, [2, 4], [4, 5]]);
  expect(find(install, '')).toEqual(['a', 'b', 'd']);
  expect(pcmOf(contentsOf(install).named('b')[0]).samples).toEqual(noise(9));
});

test('a .raw that is replaced with its size and time kept gives what a fresh index gives', async () => {
  const level = (seed, weight, text) => ({
    0: [noisy('a', seed), group('g', { permutations: [{ sound: 'a', weight }] }), subtitles({ a: text })],
  });
  const [folder, edited, indexes] = [writeGame(level(1, 1, 'old')), writeGame(level(2, 7, 'new')), tempFolder()];
  for (const one of [folder, edited]) utimesSync(join(one, 'level0_Final.raw'), 1e9, 1e9);
  const original = await open(copyOf(folder));
  await (await open(folder, { indexes })).close();
  cpSync(join(edited, 'level0_Final.raw'), join(folder, 'level0_Final.raw'), { preserveTimestamps: true });

  const install = await open(folder, { indexes });
  expect(contentsOf(install).sounds[0].text).toBe('new');
  expect(withoutPlaces(contentsOf(install))).toBe(withoutPlaces(contentsOf(await open(edited))));
  expect(namesOf((await diffInstalls(original, install)).changes)).toEqual(expect.arrayContaining(['a', 'g']));
});

test('an item keeps its id whichever files hold it, and no other item gets that', async () => {
  const folder = copyOf(join(SAMPLE, 'GameDataFolder'));
  const install = await open(folder);
  const before = contentsOf(install).sounds;
  for (const kind of ['dat', 'raw'])
    cpSync(join(folder, `level19_Final.${kind}`), join(folder, `level1_Final.${kind}`));
  await install.update();
  const { item, named } = contentsOf(install);
  expect(named('fry_taunt1.aif')[0].id).toBe(before.find(({ name }) => name === 'fry_taunt1.aif').id);
  for (const { id, name, hash } of before) expect(item(id) ?? { name, hash }).toMatchObject({ name, hash });
  expect(contentsOf(await open(SAMPLE)).item(before[0].id)).toBeUndefined();
});

test('odd names come back from the index as they went in', async () => {
  const folder = tempFolder();
  writeOni(join(folder, "SNDDa%00b%22'é鬼.oni"), sound('x', { coefficients: [[1, 2]] }));
  expect(contentsOf(await open(folder)).sounds).toMatchObject([
    { name: 'a\0b"\'é鬼', stored: [{ audio: { format: { coefficients: [1, 2] } } }] },
  ]);
});

test('for a window, levels appear as they finish, and the install says what changed', async () => {
  const install = await create(writeGame(Object.fromEntries([1, 2, 3, 4, 5].map((n) => [n, [long(`s${n}`, n)]]))));
  const [events, seen] = [eventsOf(install), []];
  install.on('change', (what) => what === 'items' && seen.push([install.overview.complete, find(install, '').length]));
  await install.keepUp({});
  expect([seen[0][0], seen.at(-1)]).toEqual([false, [true, 5]]);
  expect([...new Set(events.splice(0))]).toEqual([
    'reading',
    'items',
    'analysing',
    'analyses',
    'fingerprints',
    'ready',
  ]);
  await install.keepUp({});
  expect(events).toEqual(['reading', 'analysing', 'ready']);
});

test('sounds that come while others are being analysed get their waveforms too', async () => {
  const folder = writeGame({ 1: [noisy('a', 1)] });
  const install = await create(folder);
  const analyse = install.analyse.bind(install);
  const additions = [{ 2: [noisy('b', 2)] }];
  install.analyse = async (job) => {
    await analyse(job);
    writeGame(additions.pop() ?? {}, { folder });
    await install.update();
  };
  await install.keepUp({});
  expect(rowsOf(install, '').map(({ analysis }) => analysis !== null)).toEqual([true, true]);
});

test('an install notices what another process has put into its index', async () => {
  const [folder, indexes] = [writeGame({ 1: [noisy('a', 1)] }), tempFolder()];
  const install = await open(folder, { indexes });
  const events = eventsOf(install);
  await open(writeGame({ 1: [noisy('b', 2)] }, { folder }), { indexes });
  await install.update();
  expect([events, find(install, '')]).toEqual([['items'], ['b']]);
});

test.each(['reading', 'analysing'])('a cancel while %s leaves an install that can finish', async (when) => {
  const install = await create(writeGame(Object.fromEntries([1, 2, 3, 4, 5].map((n) => [n, [long(`s${n}`, n)]]))));
  const controller = new AbortController();
  await install.keepUp({ signal: controller.signal, onProgress: ({ step }) => step === when && controller.abort() });
  expect(install.phase).toEqual({ name: 'cancelled' });
  await install.keepUp({});
  expect([install.phase, find(install, '').length]).toEqual([{ name: 'ready' }, 5]);
});

test('an install that has gone says why, and keeps its rows', async () => {
  const folder = writeGame({ 1: [noisy('a', 1)] });
  const install = await open(folder);
  rmSync(folder, { recursive: true });
  await install.keepUp({});
  expect([install.phase, find(install, '')]).toEqual([
    { name: 'unreadable', cause: expect.stringContaining(folder) },
    ['a'],
  ]);
});

/** A pool that calls `meddle` before each batch of files is read. */
const meddling = (meddle) => ({
  run: (...args) => pool.run(...args),
  each(...args) {
    meddle();
    return pool.each(...args);
  },
});

test('a level that is repacked while it is being read is read again', async () => {
  const folder = writeGame({ 1: [noisy('a', 1), noisy('b', 2)] });
  const repacks = [{ 1: [noisy('b', 2), noisy('a', 1), noisy('d', 4)] }];
  const { sounds, problems } = contentsOf(
    await open(folder, { pool: meddling(() => writeGame(repacks.pop() ?? {}, { folder })) }),
  );
  expect([namesOf(sounds), problems, pcmOf(sounds[0]).samples]).toEqual([['a', 'b', 'd'], [], noise(1)]);
});

test('a level that is still being copied costs no other level its copy of a sound', async () => {
  const folder = writeGame({ 1: [noisy('a', 1)], 2: [noisy('a', 1)] });
  let time = 1e9;
  const touch = () => utimesSync(join(folder, 'level1_Final.raw'), ++time, time);
  const { sounds, problems } = contentsOf(await open(folder, { pool: meddling(touch) }));
  expect([problems.map(({ file }) => file), pcmOf(sounds[0]).samples]).toEqual([['level1_Final.dat'], noise(1)]);
});

test('work on a changed file is done again on a fresh index', async () => {
  const folder = writeGame({ 1: [noisy('a', 1), noisy('b', 2)] });
  const install = await open(folder);
  const [a] = contentsOf(install).sounds;
  const checksum = () => pool.run('checksum', install.readNow(audioOf, a));
  const right = await checksum();
  writeGame({ 1: [noisy('b', 2), noisy('a', 1)] }, { folder });
  await expect(checksum()).rejects.toThrow('has changed');
  expect(await retrying([install], checksum)).toBe(right);
});

test('another encoding has an index of its own, which starts with what is already known', async () => {
  const [folder, indexes] = [
    writeGame({ 0: [noisy('a', 1), subtitles({ a: Uint8Array.of(0xc4, 0xe0) })] }),
    tempFolder(),
  ];
  const roman = await open(folder, { indexes });
  const russian = await open(folder, {
    indexes,
    encoding: 'windows-1251',
    job: { onProgress: () => expect.unreachable() },
  });
  expect([roman, russian].map((install) => contentsOf(install).sounds[0].text)).toEqual(['ƒ‡', 'Да']);
  expect(readdirSync(indexes).filter((name) => name.endsWith('.sqlite'))).toHaveLength(2);
});
