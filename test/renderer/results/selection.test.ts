import { expect, test } from 'vitest';
import { extended, NOTHING, only, toggled } from '../../../renderer/results/selection.ts';

const ORDER = [50, 0, 30, 20, 10];
const idsOf = ({ ids }) => [...ids];

test('toggling adds or removes one row, and moves the anchor there', () => {
  const two = toggled(only(50), 30);
  expect(two).toEqual({ ids: new Set([50, 30]), cursor: 30, anchor: 30 });
  expect(idsOf(toggled(two, 50))).toEqual([30]);
  expect(idsOf(two)).toEqual([50, 30]);
});

test("a range runs in the list's order from the anchor, either way", () => {
  const down = extended(only(0), 20, ORDER);
  expect(down).toEqual({ ids: new Set([0, 30, 20]), cursor: 20, anchor: 0 });
  expect(idsOf(extended(down, 50, ORDER))).toEqual([50, 0]);
  expect(extended(NOTHING, 30, ORDER)).toEqual(only(30));
});

test('a range starts anew where the search has hidden its anchor', () => {
  expect(extended(only(0), 10, [30, 10])).toEqual(only(10));
});
