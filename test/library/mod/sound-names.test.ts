import { expect, test } from 'vitest';
import { SoundNames } from '../../../electron/library/mod/sound-names.ts';

const SOUNDS = ['door_open.aif', 'door_close.aif', 'a/b.aif', 'con.aif', 'Ab.aif', 'ab.aif', 'x', 'x.aif', '7_up.aif'];
const names = new SoundNames([...SOUNDS, 'door_open.mac.aif', 'up.aif'], ['Extra']);

test.each([
  ...['door_open.wav', 'DOOR_OPEN.FLAC', 'door_open.aif', 'door_open.aif.aif', 'door_open', 'SNDDdoor_open.aif.wav']
    .concat(['door_open.level19.windows.Extra.0123abcd.wav', 'door_open.100-2000.wav', '003 door_open.wav'])
    .concat(['door_open.0123456789ab.10-20.48000Hz.-1.5dB.2.wav'])
    .map((file) => [file, ['door_open.aif']]),
  ['door_open.mac.wav', ['door_open.mac.aif']],
  ['a%2Fb.wav', ['a/b.aif']],
  ['SNDD%61b.aif.wav', ['ab.aif']],
  ['con_.wav', ['con.aif']],
  ['7_up.wav', ['7_up.aif']],
  ['Ab.wav', ['Ab.aif']],
  ['AB.wav', ['Ab.aif', 'ab.aif']],
  ['x.wav', ['x', 'x.aif']],
  ['SNDDx.wav', ['x']],
  ['x.aif.wav', ['x.aif']],
  ['door_open.old.wav', []],
  ['door_open (2).wav', []],
])('%s is named after %j', (file, sounds) => {
  expect(names.ofFile(file)).toEqual(sounds);
});

test.each([
  ['door_opne', 'door_open.aif'],
  ['SNDDDoor_Clos.aif', 'door_close.aif'],
  ['door_close final mix 3', 'door_close.aif'],
])('the nearest to %s is %s', (text, sound) => {
  expect(names.hint(text)).toBe(` The nearest is ${sound}.`);
});
