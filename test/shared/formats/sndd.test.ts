import { expect, test } from 'vitest';
import { Cursor } from '../../../shared/formats/cursor.ts';
import { durationAgrees, readSndd } from '../../../shared/formats/sndd.ts';

// 200 blocks of 512 bytes hold 202,400 frames, or 550 ticks. OniSplit counts 204,800 frames, or 557 ticks.
test.each([
  [0, true],
  [549, false],
  [550, true],
  [557, true],
  [558, false],
])('a stored duration of %i ticks agrees: %s', (ticks, agrees) => {
  expect(durationAgrees({ ticks, frames: 202_400, rate: 22_050 })).toBe(agrees);
});

test('a duration that overflowed its 16 bits agrees', () => {
  expect(durationAgrees({ ticks: 72_000 - 65_536, frames: 1200 * 22_050, rate: 22_050 })).toBe(true);
});

test('flags of 0 name their usual cause', () => {
  const instance = { read: (size) => new Cursor(new Uint8Array(size), 'it') };
  expect(() => readSndd(instance, 'retail')).toThrow(/flags 0.*WAV import of OniSplit 0\.9\.99\.2/);
});
