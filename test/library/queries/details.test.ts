import { beforeAll, expect, test } from 'vitest';
import { detailsOf, duplicateTotals, findDuplicates } from '../../../electron/library/library.ts';
import { ambient, group, impulse, sound } from '../../fixtures/index.ts';
import { namesOf, SAMPLE } from '../../helpers.ts';
import { contentsOf, cueOf, open, openGame } from '../open.ts';

let sample;
beforeAll(async () => (sample = await open(SAMPLE)));
const ofSound = (install, name) => install.readNow(detailsOf, contentsOf(install).named(name)[0].id);
const ofCue = (install, kind, name, level = null) => install.readNow(detailsOf, cueOf(install, kind, name).id, level);

test('a sound leads to its group, its ambient and the script line, which ignores case', () => {
  expect(ofSound(sample, 'c01_01_02bravo.aif')).toMatchObject({
    text: 'Bravo:  Try the console.',
    groups: [{ kind: 'group', name: 'c01_01_02bravo' }],
    usedBy: [{ kind: 'ambient', name: 'c01_01_02bravo' }],
    calls: [{ file: 'IGMD/EnvWarehouse/main.bsl', line: 6, target: 'C01_01_02BRAVO' }],
  });
  expect(ofCue(sample, 'ambient', 'atm_cave').calls).toEqual([]);
});

test('a sound shows its copies, variants and other names', () => {
  const { copies, variants } = ofSound(sample, 'door_close.aif');
  expect(copies).toMatchObject([{ file: 'level1_Final.dat' }, { file: 'level2_Final.dat' }]);
  expect(variants).toMatchObject([{ levels: [19] }]);
  expect(ofSound(sample, 'alarm.aif').aliases).toEqual(['alarm_b.aif']);
});

test('odds follow the weights of the sounds that the level has', () => {
  const odds = (...cue) => ofCue(sample, 'group', ...cue).permutations.map(({ odds }) => odds);
  expect(odds('steps')).toEqual([0.1, 0.2, 0.3, 0.4]);
  expect(odds('alarm', 1)).toEqual([1, 0, 0]);
  expect(ofCue(sample, 'group', 'alarm', 1).notes).toEqual([
    'alarm_b.aif is not in level 1, so it leaves the draw.',
    'not_there.aif is in no level, so it leaves the draw.',
  ]);
});

test('a cue is whole only where all its sounds are', () => {
  expect(ofCue(sample, 'group', 'mus_theme').playableIn).toEqual([1, 19]);
  expect(ofCue(sample, 'ambient', 'mus_theme').playableIn).toEqual([1]);
  expect(ofCue(sample, 'ambient', 'mus_lost')).toMatchObject({ playableIn: [], missing: 1, parts: [{ link: null }] });
});

test.each([
  ['ambient', 'mus_theme', 'sound_music_start mus_theme 1.0'],
  ['ambient', 'atm_cave', 'sound_ambient_start atm_cave 1.0'],
  ['ambient', 'fry_taunt', 'sound_dialog_play fry_taunt'],
  ['impulse', 'zap', 'sound_impulse_play zap'],
])('the script line of %s %s', (kind, name, line) => expect(ofCue(sample, kind, name).scriptLine).toBe(line));

test.each([
  ['impulse', 'zap', 'half speed'],
  ['ambient', 'alarm', 'twice as fast'],
  ['impulse', 'stereo_hit', "an impulse can't play"],
  ['group', 'steps', "0.8 to 1, which the game's curve makes −6.7 dB to 0.0 dB"],
])('%s %s notes its quirk', (kind, name, words) => expect(ofCue(sample, kind, name).notes.join()).toContain(words));

test("links follow the engine's keys, and a sound's name in another case resolves with a note", async () => {
  const long = 'a group whose name runs past thirty-one';
  const install = await openGame({
    0: [
      sound('Hit.aif'),
      group(long, { permutations: ['hit.aif'] }),
      ambient('a', { base1: long.replaceAll(' ', '_').slice(0, 31) }),
      impulse('x', { group: '', alternate: 'y' }),
      impulse('y', { group: '', alternate: 'x' }),
    ],
  });
  expect(ofSound(install, 'Hit.aif')).toMatchObject({
    usedBy: [{ name: 'a' }],
    notes: [expect.stringContaining('case')],
  });
  expect(ofCue(install, 'impulse', 'x')).toMatchObject({ parts: [{ link: { name: 'y' } }], usedBy: [{ name: 'y' }] });
});

test('the three kinds of duplicate, and what each pair of levels shares', () => {
  const { repeated, variants, aliases } = sample.readNow(findDuplicates);
  expect(namesOf(repeated).join(' ').replaceAll('.aif', '')).toBe(
    'mus_theme1 mus_theme2 door_open fry_taunt1 door_close',
  );
  expect(variants.map(namesOf)).toEqual([['door_close.aif', 'door_close.aif']]);
  expect(aliases.map(namesOf)).toEqual([['alarm.aif', 'alarm_b.aif']]);
  const repeats = contentsOf(sample).sounds.flatMap(({ stored }) => stored.slice(1));
  expect(sample.readNow(duplicateTotals)).toMatchObject({
    repeatedBytes: repeats.reduce((sum, { audio }) => sum + audio.size, 0),
    shared: [
      [5, 0, 0, 0],
      [0, 9, 2, 3],
      [0, 2, 7, 2],
      [0, 3, 2, 6],
    ],
  });
});
