import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { check, detailsOf, userSounds } from '../../../electron/library/library.ts';
import { listUsers } from '../../../electron/library/queries/users.ts';
import { asUsedBy } from '../../../shared/uses/users.ts';
import * as build from '../../fixtures/index.ts';
import { INSTALLS, put, tempFolder } from '../../helpers.ts';
import { cueOf, find, open, openGame, rowsOf, writeGame } from '../open.ts';

const { ambient, group, impulse, sound } = build;
const CUES = 'kind:ambient OR kind:impulse';
const details = (install, kind, name) => install.readNow(detailsOf, cueOf(install, kind, name).id);
const labels = (...item) => details(...item).uses.map(({ label }) => label);
const chain = (cue, name, options) => [sound(`${name}.aif`), group(name), cue(name, options)];

async function withScripts(levels, scripts) {
  const folder = writeGame(levels);
  for (const [name, text] of Object.entries(scripts)) put(join(folder, `IGMD/${name}.bsl`), text);
  return open(folder);
}

let yard;
beforeAll(async () => (yard = await open(join(INSTALLS, 'uses-windows'))));

test('one owner and role in several levels is one use, whatever the case of the name', () => {
  expect(details(yard, 'impulse', 'gate_up').uses).toMatchObject([
    { kind: 'DOOR', owner: 'trap_hatch', role: 'open', label: 'trap_hatch: open', levels: [2] },
    { kind: 'DOOR', owner: 'yard_gate', role: 'open', label: 'yard_gate: open', levels: [1, 2] },
  ]);
});

test('the field decides between an ambient and an impulse of one name', () => {
  expect(labels(yard, 'impulse', 'whirr')).toEqual(['WARDENspin frame 7']);
  expect(labels(yard, 'ambient', 'whirr')).toEqual(['roof_gun: active', 'vent_puff: create']);
});

test('uses lead through alternates and groups to sounds, and loops of alternates end', async () => {
  const install = await openGame({
    0: [
      ...chain(impulse, 'a', { alternate: 'b' }),
      ...chain(impulse, 'b', { alternate: 'a' }),
      ...chain(impulse, 'c', { alternate: 'd' }),
      ...chain(impulse, 'd', { alternate: 'c' }),
      sound('orphan.aif'),
      build.door('gate', { open: 'a' }),
    ],
  });
  expect([labels(install, 'sound', 'b.aif'), labels(install, 'group', 'b')]).toEqual([['gate: open'], ['gate: open']]);
  expect(find(install, 'used-by:GATE')).toEqual(['a.aif', 'b.aif']);
  expect(find(install, 'is:unreferenced')).toEqual(['c.aif', 'd.aif', 'orphan.aif']);
  expect(find(install, 'is:unused')).toEqual(['orphan.aif']);
  expect(details(install, 'group', 'd')).toMatchObject({ uses: [], unreferenced: true });
});

test.each([
  ['is:unreferenced', ['spare_chime']],
  ['used-by:"on moss"', ['step_soft']],
  ['used-by:stride*heavy', ['smack_hard']],
  ['used-by:pilot_plain -used-by:death', ['jeer', 'ouch_small']],
  ['used-by:tin_yard', ['tune_yard']],
  ['pilot_plain', []],
  [asUsedBy("pilot's taunts"), ['jeer']],
  ['category:music', ['tune_yard']],
  ['category:ambience used-by:sound', ['cellar_air', 'stream']],
  ['OSBDjeer.amb.oni', ['jeer']],
  ['jeer.WAV', ['jeer']],
  ['01_jeer.amb.seed41.wav', ['jeer']],
])('%s finds %j', (query, names) => expect(find(yard, `${CUES} ${query}`)).toEqual(names));

test('a use of a missing cue is the one error', async () => {
  expect((await yard.read(check)).filter(({ severity }) => severity === 'error')).toMatchObject([
    {
      rule: 'missing',
      kind: 'user',
      name: 'trap_hatch: close',
      file: 'level2_Final.dat',
      message: expect.stringContaining('hatch_slam'),
    },
  ]);
});

test('where no source states the kind of cue, the other kind will do', async () => {
  const users = [build.weapon('gun', { empty: 'a' }), build.door('gate', { open: 'a' })];
  const install = await openGame({ 0: [...chain(ambient, 'a'), ...users], 1: [users[1]] });
  expect(labels(install, 'sound', 'a.aif')).toEqual(['gun: empty']);
  expect(await install.read(check)).toMatchObject([{ name: 'gate: open', file: 'level0_Final.dat' }]);
});

test("a user's sounds come in the order of its roles, and a material's from every impact", async () => {
  const users = await yard.read(listUsers);
  expect(users).toContainEqual({ kind: 'DOOR', name: 'yard_gate', uses: 2, levels: [1, 2] });
  expect(users.filter(({ kind }) => kind === 'SNDG')).toMatchObject([{ name: '1', uses: 3 }, { name: '2' }]);
  const cues = async (key) => (await yard.read(userSounds, key)).map(({ cue, sound }) => `${cue} ${sound !== null}`);
  expect(await cues('DOOR trap_hatch')).toEqual(['Gate_UP true', 'hatch_slam false']);
  expect(await cues('material Cloth')).toEqual(expect.arrayContaining(['smack true', 'pop true']));
});

test("scripts: starts come first with their real lines, and only a start's missing name is an error", async () => {
  const install = await withScripts(
    { 0: chain(ambient, 'atm_hum'), 5: [build.scriptFolder('Pier')] },
    {
      'global/songs': 'var string song = "atm_hum";',
      'pier/main':
        'func a {\nsound_music_stop atm_hum\nsound_music_stop gone\ndprint sound_music_stop done\n}\nfunc b {\nSound_Music_Start(song, 0.5); # go\n}',
    },
  );
  const { uses, calls, category } = details(install, 'sound', 'atm_hum.aif');
  expect(uses).toMatchObject([
    { kind: 'script', role: 'sound_music_start', label: 'pier/main.bsl: b, line 7', levels: [5] },
    { kind: 'script', role: 'sound_music_stop', label: 'pier/main.bsl: a, line 2 (stop)', levels: [5] },
  ]);
  expect([calls[0].quote, category]).toEqual(['Sound_Music_Start(song, 0.5); # go', 'music']);
  expect(await install.read(check)).toMatchObject([{ severity: 'note', rule: 'missing', name: 'gone', line: 3 }]);
});

test('a change in one script reaches the calls of another', async () => {
  const levels = { 0: [...chain(ambient, 'a'), ...chain(ambient, 'b')] };
  const install = await withScripts(levels, { 'global/v': 'var string s = "a"', 'lab/main': 'sound_music_start s' });
  put(join(install.path, 'IGMD/global/v.bsl'), 'var string s = "b";');
  await install.update();
  expect(find(install, 'used-by:lab')).toEqual(['b.aif']);
});

test("a mod's users and scripts take the place of the game's", async () => {
  const cues = [...chain(impulse, 'old'), ...chain(impulse, 'new')];
  const install = await withScripts(
    { 0: [...cues, build.door('gate', { open: 'old' })] },
    { 'lab/main': 'sound_impulse_play old' },
  );
  const overlay = tempFolder();
  build.writeOni(join(overlay, 'level0_Final/DOORgate.oni'), build.door('gate', { open: 'new' }));
  put(join(overlay, 'plain/common/IGMD/Lab/Main.bsl'), 'sound_impulse_play new');
  await install.change({ overlay });
  expect([labels(install, 'impulse', 'old'), labels(install, 'impulse', 'new').length]).toEqual([[], 2]);
});

test('use outranks name and shape, all the way down, and speakers come from subtitles', async () => {
  const install = await openGame({
    0: [
      ...chain(impulse, 'mus_cry'),
      ...chain(ambient, 'tune', { in: 'tune', out: 'tune' }),
      ...chain(ambient, 'spare', { flags: 3, base1: 'bang' }),
      ...chain(impulse, 'bang'),
      sound('atm_lost.aif'),
      build.character('pilot', { death: 'mus_cry' }),
      build.door('gate', { open: 'bang' }),
      build.subtitles({ spare: 'Old Miller:  The pilot left.' }),
    ],
  });
  expect(Object.fromEntries(rowsOf(install, '').map(({ name, category }) => [name, category]))).toEqual({
    'atm_lost.aif': 'ambience',
    'bang.aif': 'effect',
    'mus_cry.aif': 'dialogue',
    'spare.aif': 'dialogue',
    'tune.aif': 'music',
  });
  expect([find(install, `${CUES} speaker:miller`), find(install, 'speaker:pilot')]).toEqual([['spare'], []]);
});

test("a level shows its chapter only where it is the game's", async () => {
  const folders = { 1: 'EnvWarehouse', 3: 'harbour', 6: 'Airport_III' };
  const levels = Object.entries(folders).map(([level, folder]) => [level, [build.scriptFolder(folder)]]);
  const install = await openGame(Object.fromEntries(levels));
  expect(install.overview.levels.map(({ chapter }) => chapter)).toEqual(['Chapters 0 and 1', null, 'Chapter 5']);
});
