import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderCue } from '../../../electron/library/library.ts';
import { adpcmWav, ambient, group, impulse, pcmWav, sound, stereo, tone } from '../../fixtures/index.ts';
import {
  decodeWithSox,
  filesIn,
  has,
  hertzOf,
  INSTALLS,
  namesOf,
  put,
  readWavFile,
  rms,
  SAMPLE,
  tempFolder,
} from '../../helpers.ts';
import { cueOf, exportTo, open, openGame, pcmOf, writeGame } from '../open.ts';
import { build, openWith, readBack, said } from './build.ts';
import { toneWav, writeProject } from './project.ts';

const game = await open(SAMPLE);
const left = ({ samples, channels }) => samples.filter((_, i) => i % channels === 0);
const decibels = (ratio) => 20 * Math.log10(ratio);

async function heard(install, kind, name) {
  const path = join(tempFolder(), 'heard.wav');
  await renderCue(
    install,
    cueOf(install, kind, name),
    { seed: 1, level: null, seconds: 1 },
    { path, overwrite: false },
  );
  return hertzOf(left(readWavFile(path)), 22_050);
}

test("a package holds each sound for both platforms, at the game's rate and the original's channels", async () => {
  const wide = pcmWav(stereo(tone(600, { seconds: 1 }), tone(600, { seconds: 1 })), { channels: 2 });
  const project = {
    'Doors/DOOR_OPEN.wav': wide,
    'mus_theme_in.aif.wav': toneWav(600, { seconds: 1 }),
    'notes.txt': 'To do',
  };
  const built = await build(game, project, { name: 'New gate!', number: 60410, author: 'Miller' });
  expect(built).toMatchObject({ folder: '60410NewGate', written: true });
  expect(filesIn(built.path)).toEqual([
    'Mod_Info.cfg',
    'built-by-oni-sounds.txt',
    ...['mac_only', 'win_only'].flatMap((folder) =>
      ['door_open', 'mus_theme_in'].map((name) => `oni/${folder}/level0_Final/SNDD${name}.aif.oni`),
    ),
  ]);
  expect(readFileSync(join(built.path, 'Mod_Info.cfg'), 'latin1')).toMatch(
    /NameOfMod -> New gate!\r\n.*Creator -> Miller/s,
  );
  for (const [folder, codec, frames] of [
    ['win_only', 'adpcm', 22_050],
    ['mac_only', 'ima4', 22_080],
  ]) {
    const { sounds, problems } = await readBack(built, folder);
    expect(problems).toEqual([]);
    expect(sounds).toMatchObject([1, 2].map((channels) => ({ codec, channels, rate: 22_050, frames })));
    for (const one of sounds) {
      const samples = left(pcmOf(one)).subarray(0, 22_050);
      const wanted = tone(600, { seconds: 1 });
      expect(decibels(rms(wanted) / rms(samples.map((sample, i) => sample - wanted[i])))).toBeGreaterThan(30);
    }
  }
});

test.runIf(has('sox'))('SoX decodes a loop to its exact length, with no gap', async () => {
  const built = await build(game, { 'wind.wav': pcmWav(tone(441, { frames: 5000 })) });
  const [wind] = (await readBack(built, 'win_only')).sounds;
  const { path, offset, size } = wind.stored[0].audio;
  const samples = decodeWithSox(
    put(join(tempFolder(), 'wind.wav'), adpcmWav(readFileSync(path).subarray(offset, offset + size))),
  );
  expect(samples.length).toBe(5000);
  expect(rms(samples.subarray(-50))).toBeGreaterThan(11_000);
  expect(said(built, 'note')).toContainEqual(expect.stringContaining('On the Mac this loop gets a gap of 56 frames'));
});

test.each([
  [SAMPLE, {}],
  [SAMPLE, { format: 'original', folders: 'level' }],
  [SAMPLE, { format: 'original', names: 'onisplit', folders: 'group' }],
  [join(INSTALLS, 'mac'), { format: 'original' }],
])('an export is a project in which only an edited file counts (%#)', async (path, options) => {
  const [install, folder] = [await open(path), tempFolder()];
  await exportTo(install, { folder, ...options });
  const files = filesIn(folder).filter((file) => !file.endsWith('.csv'));
  const edited = files.findLast((file) => file.includes('door_close'));
  put(join(folder, edited), toneWav(500));
  const built = await build(install, folder);
  expect(said(built, 'error')).toEqual([]);
  expect(built.sounds).toMatchObject([{ name: 'door_close.aif', file: edited }]);
  expect(built.unchanged).toEqual(files.filter((file) => file !== edited));
});

test('every mistake is named, and blocks the build', async () => {
  const out = tempFolder();
  const files = { 'door_opne.wav': toneWav(1), 'a/wind.wav': toneWav(2), 'b/Wind.aif': toneWav(3), 'drip.wav': 'junk' };
  const settings = {
    gain: { alarmm: 1 },
    groups: { step: {} },
    newSounds: { steps: { use: 'effect' }, gone: { use: 'line' } },
  };
  const built = await build(
    game,
    { ...files, 'step1.wav': toneWav(4), 'wind.wav.bak': toneWav(5), 'mod.json': settings },
    { out },
  );
  expect(said(built, 'error').sort()).toEqual(
    [
      /^a\/wind.wav: The sound wind.aif is also replaced by b\/Wind.aif\./,
      /^door_opne.wav: No sound has this name. The nearest is door_open.aif\./,
      /^drip.wav: .*can't be read/,
      /^mod.json: A gain is given for alarmm.*nearest is alarm.aif/,
      /^mod.json: The game has no group step. The nearest is steps/,
      /^mod.json: The new sound gone.aif has no audio file/,
      /^mod.json: The new sound steps.aif would take the name of the group steps/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect([built.written, filesIn(out)]).toEqual([false, []]);
});

test('a gain is applied, and clipping, variants and pitch are reported', async () => {
  const files = { 'door_close.wav': pcmWav(tone(500)), 'fry_taunt1.wav': pcmWav(tone(500)) };
  const built = await build(game, { ...files, 'mod.json': { gain: { door_close: -6, 'FRY_TAUNT1.aif': 12 } } });
  const [door] = (await readBack(built, 'win_only')).sounds;
  expect(decibels(rms(pcmOf(door).samples) / rms(tone(500)))).toBeCloseTo(-6, 1);
  expect(said(built, 'warning')).toEqual([
    'door_close.wav: The game has 2 variants of door_close.aif (levels 1, 2; level 19). This file replaces them all.',
    expect.stringMatching(/^fry_taunt1.wav: Clipping distorts [\d,]+ samples. A gain of 5.9 dB would avoid that.$/),
  ]);
  expect(said(built, 'note')).toContain(
    'fry_taunt1.wav: Group fry_taunt has pitch 1.14, so the game plays it at 1.14× speed.',
  );
});

test.each([
  ['nothing', 'impulse', {}],
  ["a group's pitch", 'impulse', { pitch: 2 }],
  ["a permutation's pitch", 'ambient', { permutations: [{ sound: 'zap.aif', pitch: 2 }] }],
  ['two channels', 'ambient', { channels: 2 }],
])('where %s makes up for a 44.1 kHz original, the replacement is heard at its own speed', async (_, kind, options) => {
  const cues = [group('zap', options), kind === 'impulse' ? impulse('zap') : ambient('zap', { flags: 2 })];
  const path = writeGame({ 0: [...cues, sound('zap.aif', { rate: 44_100 })] });
  const project = writeProject({ 'zap.wav': toneWav(1000, { seconds: 1 }) });
  const built = await build(await open(path), project);
  expect((await readBack(built, 'win_only')).sounds).toMatchObject([{ rate: 22_050 }]);
  expect(said(built, 'warning')).toEqual([]);
  for (const mod of [project, built.path])
    expect(await heard(await openWith(path, mod), kind, 'zap')).toBeCloseTo(1000, -1);
});

test("a group's other sounds keep their pitch when one of them is corrected", async () => {
  const sounds = ['a.aif', 'b.aif'];
  const install = await openGame({
    0: [group('g', { pitch: 2, permutations: sounds }), ...sounds.map((name) => sound(name, { rate: 44_100 }))],
  });
  const [{ fields }] = (await readBack(await build(install, { 'b.wav': toneWav(500) }), 'common')).cues;
  expect([fields.pitch, ...fields.permutations.map(({ pitch }) => pitch.max)]).toEqual([2, 1, 0.5]);
});

test("mod.json's new sounds get their cues, and its groups are edited", async () => {
  const names = ['step_gravel', 'gate_warning', 'mus_gate', 'gate_clang'];
  const wide = pcmWav(stereo(tone(700), tone(700)), { channels: 2 });
  const files = Object.fromEntries(names.map((name) => [`${name}.wav`, wide]));
  const project = writeProject({ ...files, 'mod.json': readFileSync(join(import.meta.dirname, 'mod-v1.json')) });
  const built = await build(game, project);
  expect(built.sounds.map(({ name, channels, scriptLine }) => [name, channels, scriptLine])).toEqual([
    ['gate_clang.aif', 1, 'sound_impulse_play gate_clang'],
    ['gate_warning.aif', 1, 'sound_dialog_play gate_warning'],
    ['mus_gate.aif', 2, 'sound_music_start mus_gate 1.0'],
    ['step_gravel.aif', 1, null],
  ]);
  const { cues } = await readBack(built, 'common');
  expect(namesOf(cues.filter(({ loops }) => loops))).toEqual(['mus_gate']);
  expect(cues.at(-1).fields).toMatchObject({ volume: 0.9, permutations: [{ sound: 'step_gravel.aif', weight: 30 }] });

  const install = await openWith(SAMPLE, built.path);
  expect(await install.findings()).toEqual([]);
  expect(cueOf(install, 'ambient', 'gate_warning').text).toBe('Guard:  Stand clear.');
  for (const [kind, name] of [
    ['impulse', 'gate_clang'],
    ['ambient', 'gate_warning'],
    ['ambient', 'mus_gate'],
  ]) {
    expect(await heard(install, kind, name)).toBeCloseTo(700, -1.3);
  }
});

test('a sound that is damaged in the game can be replaced', async () => {
  const built = await build(await open(join(INSTALLS, 'damaged/mislabelled-codec')), { 'door_open.wav': toneWav(500) });
  expect(said(built, 'error')).toEqual([]);
  expect((await readBack(built, 'win_only')).sounds).toMatchObject([{ name: 'door_open.aif', channels: 1 }]);
});

test('a stereo sound of the game that joins a mono group is reported', async () => {
  const permutations = [{ sound: 'drip' }, { sound: 'mus_theme1' }];
  const built = await build(game, { 'mod.json': { groups: { steps: { permutations } } } });
  expect(said(built, 'warning')).toEqual([
    expect.stringMatching(/steps is for mono sounds, but mus_theme1.aif is stereo/),
  ]);
});
