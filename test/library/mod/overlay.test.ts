import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check, duplicateTotals, search } from '../../../electron/library/library.ts';
import { levelPairQueries } from '../../../shared/query/level-pair.ts';
import { oniFileName, sound, stereo, tone, writeOni } from '../../fixtures/index.ts';
import { INSTALLS, put, SAMPLE, tempFolder } from '../../helpers.ts';
import { contentsOf, open } from '../open.ts';
import { build, openWith } from './build.ts';
import { toneWav, writeProject } from './project.ts';

const MAC = join(INSTALLS, 'mac');

/** `{ 'win_only/level0_Final': [instances] }` as a package. */
function writePackage(folders, { info = true } = {}) {
  const path = join(tempFolder(), '60001Test');
  if (info) put(join(path, 'Mod_Info.cfg'), 'NameOfMod -> Test');
  for (const [folder, instances] of Object.entries(folders)) {
    const edition = folder.startsWith('mac') ? 'mac' : 'retail';
    for (const instance of instances) writeOni(join(path, 'oni', folder, oniFileName(instance)), instance, { edition });
  }
  return path;
}
const forBoth = (instance, level = 0) => ({
  [`win_only/level${level}_Final`]: [instance],
  [`mac_only/level${level}_Final`]: [instance],
});
const door = sound('door_open.aif', { samples: tone(500, { frames: 640 }) });
const faults = async (mod, game = SAMPLE) =>
  (await (await openWith(game, mod)).findings()).map(({ message }) => message);

test.each([
  [SAMPLE, 'adpcm'],
  [MAC, 'ima4'],
])("a project and its package give the same game, in the install's own format (%#)", async (path, codec) => {
  const project = writeProject({ 'door_close.wav': toneWav(500) });
  const before = contentsOf(await open(path));
  const mods = [project, (await build(await open(path), project)).path];
  const [a, b] = await Promise.all(mods.map(async (mod) => contentsOf(await openWith(path, mod))));
  expect(a.named('door_close.aif')).toMatchObject([
    { codec, levels: [0], copies: 1, hash: b.named('door_close.aif')[0].hash },
  ]);
  expect(b.named('door_close.aif')).toHaveLength(1);
  expect(a.named('door_open.aif')).toEqual(before.named('door_open.aif'));
});

test("a sound in another level's folder loses to the game's own", async () => {
  const mod = writePackage(forBoth(door, 1));
  expect(contentsOf(await openWith(SAMPLE, mod)).named('door_open.aif')).toMatchObject([{ frames: 11_026 }]);
  expect(await faults(mod)).toEqual(Array(2).fill(expect.stringContaining("in level 1's folder")));
});

test.each([
  ['nothing', writePackage(forBoth(door)), []],
  ['no Mod_Info.cfg', writePackage(forBoth(door), { info: false }), [/no Mod_Info.cfg/]],
  [
    'a lost .aif',
    writePackage(forBoth(sound('door_open'))),
    [/no sound door_open\. .*meant to replace door_open\.aif/],
  ],
  ['a misspelt name', writePackage(forBoth(sound('dor_open.aif'))), [/The nearest is door_open\.aif/]],
  ['a sound in common', writePackage({ 'common/level0_Final': [door] }), [/never in common/]],
  ['a missing platform', writePackage({ 'win_only/level0_Final': [door] }), [/no copy in mac_only/]],
  [
    "the other platform's format",
    writePackage({ 'win_only/level0_Final': [door], 'Mac_Only/level0_Final': [door] }),
    [/not in the format of the Mac/],
  ],
])('in a package, check finds %s', async (_, mod, patterns) => {
  for (const game of [SAMPLE, MAC])
    expect(await faults(mod, game)).toEqual(patterns.map((one) => expect.stringMatching(one)));
});

test("check finds a package's stereo sound under one of the game's impulses", async () => {
  const wide = sound('door_open.aif', { samples: stereo(tone(500), tone(600)), channels: 2 });
  const findings = await (await openWith(SAMPLE, writePackage(forBoth(wide)))).read(check);
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'stereo-impulse', name: 'door_open' }));
});

test("a project's error is a finding, and the rest of it is heard", async () => {
  const install = await openWith(
    SAMPLE,
    writeProject({ 'wimd.wav': toneWav(500), 'drip.wav': toneWav(500, { seconds: 1 }) }),
  );
  expect(await install.findings()).toMatchObject([{ severity: 'error', rule: 'project', file: 'My Mod/wimd.wav' }]);
  expect(contentsOf(install).named('drip.aif')).toMatchObject([{ frames: 22_050 }]);
});

test('with a mod, the grid of levels counts what its lists show', async () => {
  const game = await openWith(SAMPLE, writeProject({ 'door_open.wav': toneWav(500) }));
  const { shared } = await game.read(duplicateTotals);
  const { ids } = await game.read(search, { queries: [levelPairQueries(1, 19).identical] });
  expect([shared[1][3], ids.length]).toEqual([3, 3]);
});
