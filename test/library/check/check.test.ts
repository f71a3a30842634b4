import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../../electron/library/check/check.ts';
import { ambient, group, impulse, sound } from '../../fixtures/index.ts';
import { copyOf, INSTALLS, put, SAMPLE } from '../../helpers.ts';
import { contentsOf, open, openGame, writeGame } from '../open.ts';

const brief = async (install) => (await install.read(check)).map(({ rule, kind, name }) => `${rule} ${kind} ${name}`);
const [mono, stereo, fast] = [{}, { channels: 2 }, { rate: 44100 }].map((options) => sound('a.aif', options));

test('the sample has exactly its seven findings, the worst first, each linked to its item', async () => {
  const install = await open(SAMPLE);
  expect(await brief(install)).toEqual([
    'missing group alarm',
    'missing ambient mus_lost',
    'missing script nowhere',
    'stereo-impulse impulse stereo_hit',
    'channels group alarm',
    'rate sound zap44.aif',
    'unused sound orphan.aif',
  ]);
  const findings = await install.readInWorker('check');
  expect(findings[2]).toMatchObject({ file: 'IGMD/EnvWarehouse/main.bsl', line: 9 });
  expect(findings[5].effect).toBe('It plays at half speed.');
  for (const { id, name } of findings.toSpliced(2, 1)) expect(contentsOf(install).item(id).name).toBe(name);
});

test.each([
  ['nothing wrong', [mono, group('a'), ambient('a'), impulse('a')], []],
  ['a missing alternate', [mono, group('a'), impulse('a', { alternate: 'b' })], ['missing impulse a']],
  ['a group named in another case', [mono, group('a'), ambient('x', { base1: 'A' })], ['missing ambient x']],
  ['a sound named in another case', [mono, group('a', { permutations: ['A.AIF'] })], []],
  ['stereo in a mono group', [stereo, group('a'), ambient('a')], ['channels group a']],
  ['stereo under an ambient', [stereo, group('a', { channels: 2 }), ambient('a')], []],
  ['a rate that pitch makes up for', [fast, group('a', { pitch: 2 }), impulse('a')], []],
  ["or a permutation's pitch", [fast, group('a', { permutations: [{ sound: 'a.aif', pitch: [1.9, 2.1] }] })], []],
  ['or the channel count', [fast, group('a', { channels: 2 }), ambient('a')], ['channels group a']],
  [
    'but not under an impulse',
    [fast, group('a', { channels: 2 }), impulse('a')],
    ['rate sound a.aif', 'channels group a'],
  ],
  ['a wrong duration', [sound('a.aif', { ticks: 99 }), group('a')], ['duration sound a.aif']],
  ['a duration of 0', [sound('a.aif', { ticks: 0 }), group('a')], []],
  ['a damaged sound, which is not also missing', [sound('a.aif', { flags: 0 }), group('a')], ['damaged file a.aif']],
])('%s', async (_, instances, findings) => expect(await brief(await openGame({ 0: instances }))).toEqual(findings));

test('a duration that overflowed 16 bits is fine', async () => {
  const long = sound('a.aif', { codec: 'pcm8', rate: 60, data: Buffer.alloc(70_000) });
  expect(await brief(await openGame({ 1: [long] }))).toEqual([]);
});

test('an unreadable level 0 is one finding, not one for every sound and script line', async () => {
  const game = copyOf(SAMPLE);
  put(join(game, 'GameDataFolder/level0_Final.dat'));
  expect(await brief(await open(game))).toEqual(['damaged file level0_Final.dat']);
});

test('a part of a game is not blamed for links that lead out of it', async () => {
  expect(await brief(await open(join(INSTALLS, 'mod')))).toEqual([]);
  expect(await brief(await open(join(SAMPLE, 'GameDataFolder/level0_Final.dat')))).toEqual(['rate sound zap44.aif']);
  expect(await brief(await openGame({ '0_MyMod': [mono, group('b')] }))).toEqual([]);
});

test('a damaged group is not blamed on its sounds, and hides no missing cue of another kind', async () => {
  const install = await openGame({
    0: [mono, group('a', { header: { version: 9 } }), impulse('b', { group: 'a', alternate: 'a' })],
  });
  expect(await brief(install)).toEqual(['damaged file a.grp', 'missing impulse b']);
});

test('a variant that level 0 hides is never played, so it is no fault', async () => {
  expect(await brief(await openGame({ 0: [mono, group('a'), impulse('a')], 1: [stereo] }))).toEqual([]);
});

test("a variable of another script in the folder is not an ambient's name", async () => {
  const folder = writeGame({ 0: [] });
  put(join(folder, 'IGMD/lab/globals.bsl'), 'var string theme = "x";');
  for (const level of ['lab', 'roof']) put(join(folder, `IGMD/${level}/main.bsl`), 'sound_music_start(theme, 1.0)');
  expect(await (await open(folder)).read(check)).toMatchObject([
    { name: 'x' },
    { name: 'theme', file: 'IGMD/roof/main.bsl' },
  ]);
});
