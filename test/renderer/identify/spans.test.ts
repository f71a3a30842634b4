import { expect, test } from 'vitest';
import { linesOf, spanOf, viewWith } from '../../../renderer/identify/spans.ts';

const span = (start, end) => ({ start, end });
const near = (start, end) => span(expect.closeTo(start), expect.closeTo(end));

test("a match lasts as long as the game plays its frames, within the clip's ends", () => {
  const sound = { frames: 44100, rate: 44100 };
  expect(spanOf({ sound, start: 1, pitch: 0.5 }, 6)).toEqual(span(1, 5));
  expect(spanOf({ sound, start: -0.5, pitch: 1 }, 1)).toEqual(span(0, 1));
});

test('sounds that play at once get lines of their own', () => {
  expect(linesOf([span(0, 5), span(1, 2), span(1.5, 3), span(2, 4), span(5, 6)])).toEqual([0, 1, 2, 1, 0]);
});

test('the view changes only for a match that is too small or out of sight', () => {
  expect(viewWith(span(1, 2), null, 6)).toBeNull();
  expect(viewWith(span(300, 301.5), null, 600)).toEqual(near(295.75, 305.75));
  expect(viewWith(span(20, 22), span(0, 10), 600)).toEqual(near(16, 26));
  expect(viewWith(span(20, 50), span(0, 10), 600)).toEqual(near(20, 50));
});
