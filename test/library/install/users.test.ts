import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../../electron/library/library.ts';
import * as build from '../../fixtures/index.ts';
import { copyOf, expected, INSTALLS, put, tempFolder } from '../../helpers.ts';
import { contentsOf, open, openGame, writeGame } from '../open.ts';

const usesIn = (install) =>
  install.readNow((db) =>
    db.prepare(`SELECT level, kind, owner, role, to_kind, to_name, label FROM uses WHERE kind != 'script'`).raw().all(),
  );
const sorted = (rows) => rows.map((row) => row.join('|')).sort();

test.each(['uses-windows', 'uses-mac'])("every use in OniSplit's %s is read", async (name) => {
  const install = await open(join(INSTALLS, name));
  const rows = expected('uses').uses.map((use) => {
    return [use.level, use.kind, use.owner, use.role, use.targetKind, use.target, use.label];
  });
  expect(sorted(usesIn(install))).toEqual(sorted(rows));
  expect(contentsOf(install).problems).toEqual([]);
});

const USERS = [
  [build.door('gate', { close: 'x'.repeat(32) }), 'gate: close'],
  [build.laser('beam', { triggered: 'a' }), 'beam: triggered'],
  [build.turret('gun', { active: 'a' }), 'gun: active'],
  [build.weapon('cork', { empty: 'a' }), 'cork: empty'],
  [build.character('pilot', { 'super 4': 'a' }), 'pilot: super 4'],
  [build.gameSettings('rules', { 22: 'a' }), 'rules: event 22'],
  [build.animation('jab', { 12: 'a' }), 'jab frame 12'],
  [build.soundVolumes([{ ambient: 'a', position: [1, 2, 3] }]), 'Sound sphere at 1, 2, 3'],
  [build.conversations([{ name: 'Clerk', lines: ['', 'a'] }]), 'Clerk: line 2'],
  [build.moveSounds('Pilot', [{ kind: 'Kick', modifier: 'Jump', impulse: 'a' }]), 'Pilot: Kick (Jump)'],
  [build.impactEffects([{ impact: 'Step', material: 'Tin', impulse: 'a' }]), 'Step on Tin'],
  [build.particle('spark', { events: { die: [{ impulse: 'a' }] } }), 'spark: die'],
];
const labelsIn = (install) =>
  usesIn(install)
    .map((row) => row.at(-1))
    .sort();
const LABELS = USERS.map(([, label]) => label).sort();

test('the twelve kinds are read in the demo', async () => {
  expect(labelsIn(await openGame({ 0: USERS.map(([user]) => user) }, { edition: 'demo' }))).toEqual(LABELS);
});

test.each(['retail', 'mac'])('the twelve kinds are read from %s .oni files', async (edition) => {
  const folder = tempFolder();
  for (const [user] of USERS) build.writeOni(join(folder, build.oniFileName(user)), user, { edition });
  expect(labelsIn(await open(folder))).toEqual(LABELS);
});

test.each([
  [build.animation('bad', { 1: 'a' }, { count: 0x7fffffff }), 'TRAMbad', 'over the limit'],
  [build.animation('bad', { 1: 'a' }, { offset: 1 << 30 }), 'TRAMbad', 'past the end'],
  [build.instance('ONCC', 'bad', () => Buffer.alloc(0x100)), 'ONCCbad', 'cut short'],
  [build.binary('PAR3', 'bad', Buffer.alloc(20)), 'BINA3RAPbad', 'past the end'],
])('a damaged user is one problem and costs nothing else: $1, $2', async (user, name, cause) => {
  const install = await openGame({ 0: [user, build.door('gate', { open: 'a' }), build.sound('a.aif')] });
  const { problems, sounds } = contentsOf(install);
  expect(problems).toMatchObject([{ kind: 'user', name, cause: expect.stringContaining(cause) }]);
  expect([labelsIn(install), sounds.length]).toEqual([['gate: open'], 1]);
});

test('a script saved as UTF-16 is a problem, not a script that plays nothing', async () => {
  const folder = copyOf(join(INSTALLS, 'uses-windows'));
  const path = join(folder, 'GameDataFolder/IGMD/tin_yard/main.bsl');
  put(path, Buffer.from(`\ufeff${readFileSync(path, 'latin1')}`, 'utf16le'));
  expect(contentsOf(await open(folder)).problems).toMatchObject([{ cause: expect.stringContaining('UTF-16') }]);
});

test('a missing .raw is one finding, which names all that it costs', async () => {
  const folder = writeGame({ 0: [], 1: [build.sound('a.aif'), build.animation('jab', { 1: 'a' })] });
  put(join(folder, 'level2_Final.dat'), readFileSync(join(folder, 'level1_Final.dat')));
  const install = await open(folder);
  expect((await install.read(check)).filter(({ rule }) => rule === 'damaged')).toMatchObject([
    { message: 'level2_Final.raw is missing.', effect: '2 items of this file are left out: a.aif, TRAMjab.' },
  ]);
  expect(install.overview.problems).toBe(1);
});
