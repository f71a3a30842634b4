import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nameOfOniFile } from '../../../shared/formats/instance-file.ts';
import { modInfo } from '../../../shared/formats/write/mod-info.ts';
import { oniFile, oniFileNames } from '../../../shared/formats/write/oni-file.ts';
import { cueResource } from '../../../shared/formats/write/osbd.ts';
import { soundResource } from '../../../shared/formats/write/sndd.ts';
import { subtitlesResource } from '../../../shared/formats/write/subt.ts';

// OniSplit 0.9.99.2 packed common/ and mac/. It can't import a WAV, so windows/ was laid out from the format's description.
const reference = (path) => readFileSync(join(import.meta.dirname, '../../fixtures/writing', path));
const expectFile = (resource, folder) =>
  expect(Buffer.from(oniFile(resource))).toEqual(reference(`${folder}/${oniFileNames([resource])[0]}`));
const range = (min, max) => ({ min, max });

function dataOf(input) {
  const bytes = reference(`inputs/${input}`);
  const wav = input.endsWith('.wav');
  const at = bytes.indexOf(wav ? 'data' : 'SSND') + 8;
  return bytes.subarray(at + (wav ? 0 : 8), at + (wav ? bytes.readUInt32LE(at - 4) : bytes.readUInt32BE(at - 4)));
}

test.each([
  ['bell.aif.wav', 'windows', 'adpcm', 1, 512],
  ['bell_wide.aif.wav', 'windows', 'adpcm', 2, 1024],
  ['bell_far.aif.wav', 'windows', 'pcm16', 1, 0],
  ['bell.aif.aif', 'mac', 'ima4', 1, 0],
  ['bell_wide.aif.aif', 'mac', 'ima4', 2, 0],
])('%s becomes the reference sound for %s', (input, folder, codec, channels, blockSize) => {
  const format = { codec, channels, blockSize, rate: 22_050, coefficients: null };
  expectFile(soundResource(input.slice(0, -4), format, dataOf(input), folder === 'mac' ? 'short' : 'retail'), folder);
});

test('a group is written as OniSplit writes it', () => {
  const permutations = [
    { sound: 'bell.aif', weight: 10, volume: range(0.5, 1), pitch: range(0.8, 1.1) },
    { sound: 'bell_far.aif', weight: 30, volume: range(0.6, 0.7), pitch: range(1, 1.5) },
  ];
  const fields = { kind: 'group', version: 4, volume: 0.9, pitch: 1.25, preventRepeats: true, channels: 1 };
  expectFile(cueResource('bell', { ...fields, permutations }), 'common');
});

test('an ambient is written as OniSplit writes it', () => {
  const flags = { cutOnStop: true, playOnce: false, canPan: true };
  const groups = { detail: 'bell_far', base1: 'bell', base2: 'bell_low', in: 'bell_in', out: 'bell_out' };
  const ranges = { detailRadius: 12, detailInterval: range(1.5, 4), distance: range(10, 50) };
  const fields = { kind: 'ambient', priority: 2, ...flags, ...groups, ...ranges, maxPlays: 5, minOcclusion: 0.25 };
  expectFile(cueResource('bell', fields), 'common');
});

test('an impulse is written as OniSplit writes it', () => {
  const reach = { distance: range(15, 120), coneAngle: range(180, 360), coneAttenuation: 0.5 };
  const rest = { threshold: 4, alternate: 'bell_crowd', impactVelocity: 2.5, minOcclusion: 0.125 };
  expectFile(cueResource('bell', { kind: 'impulse', group: 'bell', priority: 1, ...reach, ...rest }), 'common');
});

test('subtitles are written as OniSplit writes them', () => {
  const subtitles = [
    { key: '07_01_100', text: 'Miller:  Two = two.' },
    { key: '07_01_10', text: 'Clerk:  Ring the bell.' },
    { key: 'bell', text: 'Miller:  Caf\x8e?' },
  ];
  expectFile(subtitlesResource(subtitles), 'common');
});

test('what a field cannot hold is refused, never cut', () => {
  const permutations = [{ sound: `${'x'.repeat(28)}.aif`, weight: 1, volume: range(1, 1), pitch: range(1, 1) }];
  expect(() => cueResource('x', { kind: 'group', permutations })).toThrow('longer than the 31 characters');
  expect(() => subtitlesResource([{ key: 'a', text: 'ж' }])).toThrow("can't store");
  const format = { codec: 'adpcm', channels: 1, blockSize: 512, rate: 22_050, coefficients: null };
  expect(() => soundResource('long', format, new Uint8Array(512 * 23_900), 'retail')).toThrow('too long');
});

test('file names are escaped, stay apart without case, and read back', () => {
  const names = ['Ab', 'ab', 'aB', 'a/b:c', '100%', 'caf\xe9'];
  const files = oniFileNames(names.map((name) => ({ tag: 'SNDD', name })));
  expect(files.slice(0, 2)).toEqual(['SNDDAb.oni', 'SNDD%61b.oni']);
  expect(files.slice(3, 5)).toEqual(['SNDDa%2Fb%3Ac.oni', 'SNDD100%25.oni']);
  expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(names.length);
  expect(files.map((file) => nameOfOniFile(file).slice(4))).toEqual(names);
});

test('Mod_Info.cfg is ASCII with one line and one arrow for each key', () => {
  expect(modInfo({ name: 'Old --> New', author: 'Zoë', version: '1.0', description: 'One.\nTwo → three.' })).toBe(
    'AEInstallVersion -> 2.0\r\nNameOfMod -> Old > New\r\nModVersion -> 1.0\r\nCreator -> Zoe\r\n' +
      'Readme -> One. \\n Two > three.\r\n',
  );
});
