import { expect, test } from 'vitest';
import { castOf, categoryByShape, categoryByUse } from '../../../shared/uses/categories.ts';

const LINE = { kind: 'ambient', playOnce: true, cutOnStop: true, base1: 'g' };
const LOOP = { kind: 'ambient', playOnce: false, base1: 'g' };
const item = (name, fields = null, subtitle = null) => ({ name, fields, subtitle });
const cast = castOf([item('c01_01_01kid', LINE, 'Young Pilot:  Hello.'), item('c01_01_02bang', LINE, '[a bang]')]);

test.each([
  ['ONCC', 'death', item('gasp', { kind: 'impulse' }), 'dialogue'],
  ['NEUT', 'line 1', item('chat', LINE), 'dialogue'],
  ['SABD', 'Punch', item('whoosh', { kind: 'impulse' }), 'effect'],
  ['SNDG', 'box', item('mus_radio', LOOP), 'ambience'],
  ['TURR', 'active', item('whirr', LOOP), 'effect'],
  ['script', 'sound_music_start', item('atm_cave', LOOP), 'music'],
  ['script', 'sound_music_stop', item('atm_cave', LOOP), null],
  ['script', 'sound_ambient_start', item('alarm', LOOP), 'ambience'],
  ['script', 'sound_ambient_start', item('crash', LINE), 'effect'],
  ['script', 'sound_ambient_start', item('radio', LINE, 'Tower:  Come in.'), 'dialogue'],
  ['script', 'sound_dialog_play', item('greeting', LINE), 'dialogue'],
  ['script', 'sound_dialog_play', item('c00_02_01kid', LINE), 'dialogue'],
  ['script', 'sound_dialog_play', item('c00_02_01pilot2', LINE), 'dialogue'],
  ['script', 'sound_dialog_play', item('c00_02_01', LINE), 'dialogue'],
  ['script', 'sound_dialog_play', item('c00_39_20_crash', LINE), 'effect'],
  ['script', 'sound_dialog_play', item('c01_01_02bang', LINE, '[a bang]'), 'effect'],
  ['script', 'chr_talk', item('c00_39_20stranger', LINE), 'dialogue'],
])('%s %s of %j makes it %s', (kind, role, cue, category) => {
  expect(categoryByUse(kind, role, cue, cast)).toBe(category);
});

test('with no subtitles to tell who speaks, a line is taken at its word', () => {
  expect(categoryByUse('script', 'sound_dialog_play', item('c00_39_20guard', LINE), new Set())).toBe('dialogue');
});

test.each([
  [item('anything.aif', null, 'Guard:  Halt.'), 'dialogue'],
  [item('c00_02_01kid.aif'), 'dialogue'],
  [item('c00_02_01thud.aif'), 'effect'],
  [item('mus_chase_in.aif'), 'music'],
  [item('atm_cave.aif'), 'ambience'],
  [item('cut_line', LINE), 'dialogue'],
  [item('burst', { ...LINE, cutOnStop: false }), 'effect'],
  [item('theme', { ...LOOP, in: 'a', out: 'b' }), 'music'],
  [item('hum', LOOP), 'ambience'],
  [item('click', { kind: 'impulse' }), 'effect'],
])('unplayed, %j is %s', (traits, category) => expect(categoryByShape(traits, cast)).toBe(category));
