import { expect, test } from 'vitest';
import { readCalls, scriptLine } from '../../../shared/formats/script.ts';

const targets = (script) => readCalls(script).map(({ target }) => target);

test.each([
  ['sound_music_start theme 0.75', ['theme']],
  ['SOUND_Dialog_Play_Block("Two Words");', ['Two Words']],
  ['sound_ambient_volume (wind, 0.5, 2)', ['wind']],
  ['if (x) { sound_ambient_stop a; sound_dialog_play_interrupt b }', ['a', 'b']],
  ['sound_music_stop a# sound_music_stop b', ['a']],
  ['\xef\xbb\xbfsound_dialog_play a', ['a']],
  ['# sound_dialog_play a', []],
  ['dprint "sound_dialog_play a"', []],
  ['sound_dialog_play_block pause', []],
  ['sound_dialog_play_block\nsleep 10', []],
  ['sound_dialog_play_block();', []],
  ['sound_dialog_play_block # wait', []],
  ['my_sound_dialog_play a', []],
  ['func void say(string line) {\nsound_dialog_play(line)\n}', []],
])('%j names %j', (script, names) => expect(targets(script)).toEqual(names));

test.each(['\r\n', '\n', '\r'])('lines end at %j', (end) => {
  expect(readCalls(['# one', '', 'sound_impulse_play hit'].join(end))).toEqual([
    { line: 3, command: 'sound_impulse_play', kind: 'impulse', target: 'hit' },
  ]);
});

test.each(['plain', '01_line', 'a;b#c'])('a ready line for %s reads back', (name) => {
  for (const use of ['dialogue', 'music', 'other']) expect(targets(scriptLine('ambient', name, use))).toEqual([name]);
  expect(readCalls(scriptLine('impulse', name, 'other'))).toMatchObject([{ kind: 'impulse', target: name }]);
});
