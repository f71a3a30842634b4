import { mkdirSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { findInstalls } from '../../../electron/library/install/find.ts';
import { findUsualInstalls } from '../../../electron/library/install/usual-places.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { filler, oniFileName, sound, writeLevel, writeOni } from '../../fixtures/index.ts';
import { copyOf, namesOf, put, SAMPLE, tempFolder, WINDOWS } from '../../helpers.ts';
import { contentsOf, noisy, open, openGame, writeGame } from '../open.ts';

const summary = (install) => [install.overview.sounds, contentsOf(install).levels, contentsOf(install).problems];
const WHOLE_SAMPLE = [21, [0, 1, 2, 19], []];

test.each([
  ['', WHOLE_SAMPLE],
  ['GameDataFolder', WHOLE_SAMPLE],
  ['GameDataFolder/level1_Final.dat', [9, [1], []]],
  ['GameDataFolder/level1_Final.raw', [9, [1], []]],
])('the path "%s" of a game opens', async (path, holds) => {
  expect(summary(await open(join(SAMPLE, path)))).toEqual(holds);
});

test('upper case, spaces, non-ASCII and the clutter of years', async () => {
  const game = join(tempFolder(), 'My Games', 'Oni ƒ 鬼');
  const data = copyOf(join(SAMPLE, 'GameDataFolder'), join(game, 'GAMEDATAFOLDER'));
  for (const name of readdirSync(data)) {
    if (name !== 'level2_Final.dat') renameSync(join(data, name), join(data, name.toUpperCase()));
  }
  const clutter = [
    '._LEVEL1_FINAL.DAT',
    'persist.dat',
    'level1_Final.dat.bak',
    'level0_Tools.dat',
    'level128_Final.dat',
  ];
  for (const name of [...clutter, '../__MACOSX/level1_Final.dat']) put(join(data, name), 'junk');
  expect(await findInstalls(game)).toHaveLength(1);
  expect(summary(await open(game))).toEqual(WHOLE_SAMPLE);
});

test.skipIf(WINDOWS)('links are followed, and loops of them end', async () => {
  const game = tempFolder();
  const data = copyOf(join(SAMPLE, 'GameDataFolder'));
  symlinkSync(data, join(game, 'GameDataFolder'));
  symlinkSync(game, join(data, 'back'));
  symlinkSync('..', join(data, 'IGMD/up'));
  symlinkSync('self', join(game, 'self'));
  expect(await findInstalls(game)).toHaveLength(1);
  expect(summary(await open(game))).toEqual(WHOLE_SAMPLE);
});

test('several data sets are listed from the top, and never mixed', async () => {
  const game = tempFolder();
  const sets = ['GameDataFolder', 'AE/GameDataFolder', 'Backup', 'AE/AEInstaller/vanilla'];
  for (const set of sets) writeGame({ 0: [sound(set)] }, { folder: join(game, set) });
  writeOni(join(game, 'AE/AEInstaller/packages/1Mod/oni/level0_Final/SNDDmod.oni'), sound('mod'));
  const installs = await findInstalls(game);
  expect(installs.map(({ path }) => relative(game, path).replaceAll('\\', '/'))).toEqual([
    ...sets,
    'AE/AEInstaller/packages',
  ]);
  for (const [i, { path }] of installs.entries()) {
    expect(namesOf(contentsOf(await open(path)).sounds)).toEqual([sets[i] ?? 'mod']);
  }
});

test("a plug-in's copies follow the game's, each with its file", async () => {
  const contents = contentsOf(
    await openGame({ '1_AMod': [noisy('a', 1)], 1: [noisy('a', 1)], 10: [noisy('a', 1)], 2: [] }),
  );
  expect(contents.levels).toEqual([1, 2, 10]);
  expect(contents.sounds[0].stored.map(({ file, plugin }) => [file, plugin])).toEqual([
    ['level1_Final.dat', null],
    ['level1_AMod.dat', 'AMod'],
    ['level10_Final.dat', null],
  ]);
});

test('a .oni takes its name from its file and its level from its folder', async () => {
  const mod = tempFolder();
  const odd = sound('a/b:100%');
  const file = writeOni(join(mod, 'oni/common/level3_Final/sounds', oniFileName(odd)), odd);
  writeOni(join(mod, 'SNDDloose.aif.ONI'), sound('another name inside'));
  writeOni(join(mod, 'TXMPwall.oni'), filler());
  const contents = contentsOf(await open(mod));
  expect(contents.sounds).toMatchObject([
    { name: 'a/b:100%', levels: [3] },
    { name: 'loose.aif', levels: [] },
  ]);
  expect(contents.problems).toEqual([]);
  expect(contentsOf(await open(file)).sounds).toMatchObject([{ name: 'a/b:100%', levels: [3] }]);
});

test('what is not game data is refused with what was looked for', async () => {
  await expect(findInstalls(tempFolder())).rejects.toThrow(/No Oni data.*level0_Final\.dat.*\.oni/);
  await expect(findInstalls(join(tempFolder(), 'gone'))).rejects.toThrow('no such file');
  await expect(findInstalls(put(join(tempFolder(), 'persist.dat')))).rejects.toThrow('not Oni sound data');
});

test('a tree past the limit is refused, unless the game lies at its top', async () => {
  const root = tempFolder();
  mkdirSync(join(root, ...Array(LIMITS.folderDepth + 1).fill('d')), { recursive: true });
  await expect(findInstalls(root)).rejects.toThrow(`more than ${LIMITS.folderDepth} deep`);
  writeLevel(join(root, 'GameDataFolder'), 'level1_Final', [sound('a')]);
  expect(summary(await open(root))).toEqual([1, [1], []]);
});

test('installs are found in the usual places', async () => {
  const [home, programs] = [tempFolder(), tempFolder()];
  const games = [join(programs, 'Oni'), join(home, 'Games', 'Oni ƒ')];
  const others = [join(home, 'Onions', 'GameDataFolder'), join(home, 'Oni', 'Pictures')];
  for (const path of [...games.map((game) => join(game, 'GameDataFolder')), ...others])
    mkdirSync(path, { recursive: true });
  const found = await findUsualInstalls(home, { ProgramFiles: programs });
  expect(found.filter((path) => !path.startsWith('/Applications'))).toEqual(games);
});

test("a file manager's copies of a level are not plug-ins", async () => {
  const data = copyOf(join(SAMPLE, 'GameDataFolder'));
  for (const name of ['level1_Final - Copy', 'level1_Final copy 2', 'level2_Final (1)']) put(join(data, `${name}.dat`));
  expect(summary(await open(data))).toEqual(WHOLE_SAMPLE);
});

test("a mod's own files come before a plug-in deeper in it, and a game's before a stray one", async () => {
  const root = tempFolder();
  writeOni(join(root, 'level3_remake/mod/oni/SNDDa.oni'), sound('a'));
  writeLevel(join(root, 'level3_remake/mod/plain/win_only/GameDataFolder'), 'level1_MyMod', []);
  writeLevel(join(root, 'game'), 'level1_MyMod', []);
  writeOni(join(root, 'game/SNDDloose.oni'), sound('loose'));
  writeLevel(join(root, 'game/GameDataFolder'), 'level0_Final', []);
  const found = async (folder) => (await findInstalls(join(root, folder))).map(({ path }) => basename(path));
  expect(await found('level3_remake/mod')).toEqual(['oni', 'GameDataFolder']);
  expect(await found('game')).toEqual(['GameDataFolder', 'game', 'SNDDloose.oni']);
  expect(contentsOf(await open(join(root, 'level3_remake/mod'))).levels).toEqual([]);
});
