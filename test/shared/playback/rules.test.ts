import { expect, test } from 'vitest';
import { decibels } from '../../../shared/audio/pcm.ts';
import { channelsOf, channelSpeed, gainOf, loops, odds, varies } from '../../../shared/playback/rules.ts';
import { ambient, group, track } from './scores.ts';

test('volume is linear in decibels between silence and full', () => {
  expect(decibels(gainOf(0.5))).toBeCloseTo(-16.7, 1);
  expect(decibels(gainOf(0.06))).toBeCloseTo(-31.3, 1);
  expect([1, 3, 0.05, Math.fround(0.05), -1, NaN].map(gainOf)).toEqual([1, 1, 0, 0, 0, 0]);
});

test.each([
  ['ambient', 2, 1, 2],
  ['ambient', 1, 2, 0.5],
  ['ambient', 2, 2, 1],
  ['ambient', 0, 1, 1],
  ['ambient', 6, 2, 1],
  ['impulse', 2, 1, 1],
  ['group', 1, 2, 1],
] as const)('%s: a group of %i channels plays a sound of %i at speed %f', (kind, claimed, actual, speed) => {
  expect(channelSpeed(kind, claimed, actual)).toBe(speed);
});

test('odds follow the weights, and are equal when there are none', () => {
  expect(odds([10, 0, 30])).toEqual([0.25, 0, 0.75]);
  expect(odds([0, 0])).toEqual([0.5, 0.5]);
});

test('only an ambient with a base or a detail to repeat loops', () => {
  const some = track([{}]);
  expect(loops(ambient({ base2: some }))).toBe(true);
  expect(loops(ambient({ detail: some }))).toBe(true);
  expect(loops(ambient({ base1: some }, { playOnce: true }))).toBe(false);
  expect(loops(ambient({ in: some, base1: track([]), out: some }))).toBe(false);
  expect(loops(group(some))).toBe(false);
});

test('a score is stereo if any sound that it can play is', () => {
  const mixed = track([{}, { channels: 2 }]);
  expect(channelsOf(ambient({ base1: track([{}]), out: mixed }))).toBe(2);
  expect(channelsOf(group(mixed, 'impulse'))).toBe(1);
  expect(channelsOf(ambient({ base1: track([{}], { channels: 2 }) }))).toBe(1);
});

test('a cue varies only where something in it is drawn', () => {
  const [plain, range] = [track([{}]), { min: 0.9, max: 1.1 }];
  expect(varies(group(plain))).toBe(false);
  expect(varies(ambient({ in: plain, base1: plain }, { detailInterval: range }))).toBe(false);
  expect(varies(group(track([{}, { channels: 2 }]), 'impulse'))).toBe(false);
  expect(varies(group(track([{}, {}])))).toBe(true);
  expect(varies(group(track([{ pitch: range }])))).toBe(true);
  expect(varies(ambient({ base1: plain, out: track([{ volume: range }]) }))).toBe(true);
  expect(varies(ambient({ detail: plain }, { detailInterval: range }))).toBe(true);
});
