import { expect, test } from 'vitest';
import { hertzAt, spectrogramOf, LOWEST_DB, SPECTROGRAM_ROWS } from '../../../shared/audio/spectrogram.ts';
import { generate, RATE, stereo, tone } from './signals.ts';

const COLUMNS = 100;

/** For each column, its loudest pitch and the level there. */
function peaks(pcm, range = { start: 0, end: pcm.rate }, top = pcm.rate / 2) {
  const levels = spectrogramOf(pcm, range, COLUMNS, top);
  return Array.from({ length: COLUMNS }, (_, column) => {
    const own = levels.filter((_, i) => i % COLUMNS === column);
    const level = Math.max(...own);
    return { hertz: hertzAt(1 - (own.indexOf(level) + 0.5) / SPECTROGRAM_ROWS, top), db: level / 2 + LOWEST_DB };
  });
}

test.each([200, 1000, 9000])('a tone of %i Hz at a tenth of full scale lies at its pitch, at −20 dB', (hertz) => {
  const peak = peaks(tone(hertz, RATE, 3277))[50];
  expect(Math.abs(peak.hertz / hertz - 1)).toBeLessThan(0.08);
  expect(Math.abs(peak.db + 20)).toBeLessThan(2);
});

test('sounds of two rates share an axis', () => {
  const [low, high] = [RATE, 44_100].map((rate) => peaks(tone(3000, rate, 9000, rate), undefined, 22_050)[50]);
  expect(low).toEqual(high);
});

test('channels of opposite phase do not cancel', () => {
  expect(peaks(stereo(tone(1000, RATE), tone(1000, RATE, -10_000)))).toEqual(peaks(tone(1000, RATE)));
});

test('zooming in places a click more exactly', () => {
  const click = generate(RATE, (frame) => (frame === 11_000 ? 30_000 : 0));
  const framesLit = (start, end) =>
    (peaks(click, { start, end }).filter(({ db }) => db > LOWEST_DB).length * (end - start)) / COLUMNS;
  expect(framesLit(0, RATE)).toBeGreaterThan(800);
  expect(framesLit(10_500, 11_500)).toBeLessThan(150);
  const levels = peaks(click, { start: 10_700, end: 11_700 }).map(({ db }) => db);
  expect(Math.abs(levels.indexOf(Math.max(...levels)) - 30)).toBeLessThanOrEqual(1);
});
