import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fractionOf, placed, ticksOf, zoomed } from '../../../renderer/player/view.ts';

const ALL = { start: 0, end: 8 };

test('zooming keeps the moment under the pointer in place, and ends at the whole sound', () => {
  const view = zoomed(ALL, 8, 0.5, 6);
  expect(view).toEqual({ start: 3, end: 7 });
  expect(fractionOf(6, view)).toBe(fractionOf(6, ALL));
  expect(zoomed(view, 8, 1, 6, -0.25)).toEqual({ start: 2, end: 6 });
  expect(zoomed(view, 8, 2, 6)).toBeNull();
  expect(zoomed(view, 8, Infinity, 6)).toBeNull();
});

test('no zooming or panning leaves the sound or shrinks the view to nothing', () => {
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  const steps = fc.array(fc.tuple(number(0, 4), number(0, 8), number(-3, 3)));
  const staysInside = (moves) => {
    let view = ALL;
    for (const move of moves) view = zoomed(view, 8, ...move) ?? ALL;
    return view.start >= 0 && view.end <= 8 + 1e-9 && view.end - view.start > 0.001;
  };
  fc.assert(fc.property(steps, staysInside), { seed: 1 });
});

test('an empty sound has no zoom and no ticks', () => {
  const empty = { start: 0, end: 0 };
  expect([zoomed(empty, 0, 0.5, 0), zoomed(empty, 0, Infinity, 0)]).toEqual([null, null]);
  expect([ticksOf(empty, 5), fractionOf(0, empty)]).toEqual([[], 0]);
});

test('a span is laid over the view, and one far outside makes no huge element', () => {
  expect(placed({ start: 2, end: 6 }, ALL)).toEqual({ left: '25%', width: '50%' });
  expect(placed({ start: -900, end: 900 }, ALL)).toEqual({ left: '-100%', width: '300%' });
});

test('ticks fall on round moments', () => {
  const labels = (start, end, count) => ticksOf({ start, end }, count).map(({ label }) => label);
  expect(labels(0, 60, 4)).toEqual(['0 s', '20 s', '40 s']);
  expect(labels(0.25, 0.62, 4)).toEqual(['0.3 s', '0.4 s', '0.5 s', '0.6 s']);
});
