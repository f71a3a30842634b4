import { join } from 'node:path';
import { expect, test } from 'vitest';
import { group, noise, writeOni } from '../../fixtures/index.ts';
import { filesIn, INSTALLS, readWavFile, sha256, tempFolder } from '../../helpers.ts';
import { exportTo, noisy, open, openGame } from '../open.ts';

const pathsOf = async (install, options) => filesIn((await exportTo(install, options)).folder);

const HOSTILE = [
  ...['../../up', '/root', 'C:\\x', 'a/b', 'a%2Fb', 'a:b', '..', '.', '.aif', ' ', 'dot.', 'a?*"<>|', 'tab\t\x85'],
  ...['CON', 'nul.aif', 'com1.x', 'CON_', 'Door', 'door', 'door.aif', 'É', 'é', 'x.dat'],
  ...[`${'é'.repeat(400)}1`, `${'é'.repeat(400)}2`],
];
const INVALID = /[<>:"\\|?*\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

test.each([{}, { folders: 'level' }, { folders: 'group' }, { names: 'onisplit' }])(
  'every hostile name gets its own valid file inside the folder: %j',
  async (options) => {
    const groups = HOSTILE.slice(0, -2).map((name) => group(name, { permutations: [name] }));
    const install = await openGame({ 1: [...HOSTILE.map((name, i) => noisy(name, i + 1)), ...groups] });
    const root = tempFolder();
    const summary = await exportTo(install, { ...options, folder: join(root, 'a/b/out') });
    expect(summary).toMatchObject({ written: HOSTILE.length, kept: [], failed: [] });
    const files = filesIn(root);
    expect(files.filter((file) => !file.startsWith('a/b/out/'))).toEqual([]);
    expect(files.flatMap((file) => file.split('/')).filter((part) => INVALID.test(part))).toEqual([]);
    expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(HOSTILE.length);
    expect(files.map((file) => sha256(readWavFile(join(root, file)).samples)).sort()).toEqual(
      HOSTILE.map((_, i) => sha256(noise(i + 1))).sort(),
    );
  },
);

test('variants are told apart by level, then by plug-in, then by a hash', async () => {
  const install = await openGame({
    1: [noisy('a.aif', 1), noisy('b.aif', 2), noisy('b.aif', 3)],
    '1_MyMod': [noisy('a.aif', 4)],
    2: [noisy('a.aif', 5)],
  });
  const hashed = expect.stringMatching(/^b\.[0-9a-f]{8}\.wav$/);
  expect(await pathsOf(install)).toEqual(['a.level1.MyMod.wav', 'a.level1.wav', 'a.level2.wav', hashed, hashed]);
  expect(await pathsOf(install, { query: 'level:2' })).toEqual(['a.level2.wav']);
});

test("a variant's mark never takes another sound's file", async () => {
  const install = await openGame({ 1: [noisy('a', 1), noisy('a.level2', 2)], 2: [noisy('a', 3)] });
  expect(await exportTo(install)).toMatchObject({ written: 3, kept: [] });
});

test("platforms, and OniSplit's names with variants in folders", async () => {
  const mod = await open(join(INSTALLS, 'mod'));
  expect(await pathsOf(mod)).toEqual(['chime%2Fa.wav', 'door_open.mac.wav', 'door_open.windows.wav', 'lofi.wav']);
  expect(await pathsOf(mod, { names: 'onisplit', format: 'original' })).toEqual([
    'SNDDchime%2Fa.wav',
    'SNDDlofi.aif.wav',
    'mac/SNDDdoor_open.aif.aifc',
    'windows/SNDDdoor_open.aif.wav',
  ]);
});

test("a variant keeps OniSplit's name alone where the folder tells it apart", async () => {
  const install = await openGame({ 1: [noisy('a.aif', 1)], 2: [noisy('a.aif', 2)] });
  const paths = ['level1/SNDDa.aif.wav', 'level2/SNDDa.aif.wav'];
  expect(await pathsOf(install, { names: 'onisplit' })).toEqual(paths);
  expect(await pathsOf(install, { names: 'onisplit', folders: 'level' })).toEqual(paths);
});

test('folders by level and by group, with one for what has neither', async () => {
  const groups = ['g', 'h'].map((name) => group(name, { permutations: ['a'] }));
  const install = await openGame({ 1: [noisy('a', 1), noisy('b', 2), ...groups], 2: [noisy('a', 1)] });
  expect(await pathsOf(install, { folders: 'level' })).toEqual(['level1/a.wav', 'level1/b.wav', 'level2/a.wav']);
  expect(await pathsOf(install, { folders: 'group' })).toEqual(['g/a.wav', 'h/a.wav', 'no-group/b.wav']);
  const loose = await open(writeOni(join(tempFolder(), 'SNDDa.oni'), noisy('a', 1)));
  expect(await pathsOf(loose, { folders: 'level' })).toEqual(['no-level/a.wav']);
});
