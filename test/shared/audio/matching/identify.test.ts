import { describe, expect, test } from 'vitest';
import { joinFinds } from '../../../../shared/audio/matching/identify/heard.ts';
import { marksOf } from '../../../../shared/audio/matching/identify/marks.ts';
import { lanesOf, pitchOf, USUAL_PITCHES } from '../../../../shared/audio/matching/identify/pitches.ts';
import { search } from '../../../../shared/audio/matching/identify/search.ts';
import { countOf, laneOf, tally } from '../../../../shared/audio/matching/identify/tally.ts';
import { windowsOf } from '../../../../shared/audio/matching/identify/windows.ts';
import { seeded } from '../../../fixtures/random.ts';
import { background, mixInto, recording } from '../../../fixtures/scenes.ts';
import { signal, silence, stereo } from '../../../fixtures/signals.ts';

const RATE = 22050;
const sought = (name, samples, { channels = 1, pitches = [USUAL_PITCHES] } = {}) => {
  const pcm = { rate: RATE, channels, samples };
  return { name, pcm, pitches, marks: marksOf(pcm) };
};
const others = Array.from({ length: 12 }, (_, i) => sought(`other${i}`, recording(100 + i, 0.4).samples));
const [door, shot, music] = [recording(1, 0.4), recording(2, 0.3), recording(3, 14)];
const game = [sought('door', door.samples), sought('shot', shot.samples), ...others];

function identify(clip, all = game) {
  const finds = windowsOf(clip).flatMap(({ offset, samples, range }) =>
    search(samples, range, all, ({ pcm }) => pcm).map((find) => ({ ...find, start: find.start + offset })),
  );
  return joinFinds(finds).map(({ sought, start, pitch }) => ({ name: sought.name, start: start / RATE, pitch }));
}
const at = (name, start, pitch = 1) => ({ name, start: expect.closeTo(start, 3), pitch: expect.closeTo(pitch, 3) });
const byTime = (found) => found.toSorted((a, b) => a.start - b.start);

describe('finding sounds in a clip', () => {
  test.each([0.9, 0.963, 1, 1.15])('gives the start and the pitch of a sound played at %f', (pitch) => {
    expect(identify(mixInto(background(2), door, { start: 0.777, pitch }))).toEqual([at('door', 0.777, pitch)]);
  });

  test('finds nothing in a background, in a sound that is not sought, in silence or in an empty clip', () => {
    const foreign = mixInto(background(2), recording(9, 0.4), { start: 0.5 });
    for (const clip of [background(3), foreign, new Float32Array(RATE), new Float32Array(3), new Float32Array(0)]) {
      expect(identify(clip)).toEqual([]);
    }
  });

  test('does not take a note of the music for a sound that holds the same note for longer', () => {
    const note = (time) => [1, 2, 3].reduce((sum, n) => sum + Math.sin(2 * Math.PI * 220 * n * time) / n, 0) / 2;
    const beeps = [sought('beep', signal(note, { seconds: 0.4 }))];
    expect(identify(background(1.2), beeps)).toEqual([]);
  });

  test('finds each shot of a burst', () => {
    const starts = [0.2, 0.32, 0.44, 0.56, 1.4];
    const clip = starts.reduce((mix, start) => mixInto(mix, shot, { start }), background(2));
    expect(byTime(identify(clip))).toEqual(starts.map((start) => at('shot', start)));
  });

  test('looks at other pitches only for sounds that have them', () => {
    const clip = mixInto(background(2), door, { start: 0.5, pitch: 0.7 });
    expect(identify(clip)).toEqual([]);
    const slow = sought('door', door.samples, { pitches: [USUAL_PITCHES, [0.65, 0.75]] });
    expect(identify(clip, [slow, ...others])).toEqual([at('door', 0.5, 0.7)]);
  });

  test('names the sound that fits best, and not one that shares a part of it', () => {
    const cousin = Int16Array.from(door.samples, (sample, i) => (i < 5000 ? sample : (shot.samples[i - 5000] ?? 0)));
    const clip = mixInto(background(2), door, { start: 1 });
    expect(identify(clip, [sought('cousin', cousin)])).toEqual([at('cousin', 1)]);
    expect(identify(clip, [sought('cousin', cousin), ...game])).toEqual([at('door', 1)]);
  });

  test('finds a sound that is cut short, or turned upside down', () => {
    const clip = mixInto(background(2, 0.001), door, { start: 1, gain: -1 }).fill(0, 1.25 * RATE);
    expect(identify(clip)).toEqual([at('door', 1)]);
  });

  test('finds long stereo music once although it began before the clip, and a sound that it drowns', () => {
    const clip = mixInto(background(10, 0.001), music, { start: -2 });
    mixInto(clip, door, { start: 4.9, gain: 0.1 });
    const all = [sought('music', stereo(music.samples), { channels: 2 }), ...game];
    expect(identify(clip, all)).toEqual([at('music', -2), at('door', 4.9)]);
  });

  test('silence has no marks', () => {
    for (const samples of [silence(), new Int16Array(0)]) expect(sought('none', samples).marks).toHaveLength(0);
  });
});

test('the lanes of a range of pitches cover just that range', () => {
  expect(lanesOf([USUAL_PITCHES])).toEqual(new Map([[0, -1]]));
  const pitches = [...lanesOf([[0.5, 0.8]])].flatMap(([bank, lanes]) =>
    Array.from({ length: 32 }, (_, lane) => ((lanes >> lane) & 1 ? [pitchOf(bank, lane)] : [])).flat(),
  );
  expect([Math.min(...pitches), Math.max(...pitches)]).toEqual([expect.closeTo(0.5, 2), expect.closeTo(0.8, 2)]);
  expect(
    lanesOf([
      [NaN, NaN],
      [-2, -1],
      [1e9, Infinity],
    ]).size,
  ).toBe(0);
});

test('a tally is the count of the lane with the most bits', () => {
  const random = seeded(1);
  const offsets = Int32Array.from({ length: 128 }, (_, i) => i);
  for (const always of [0, 0, 0, 1 << 31]) {
    const words = offsets.map(() => random.below(2 ** 32) | always);
    const counts = Array.from({ length: 32 }, (_, lane) => words.filter((word) => (word >> lane) & 1).length);
    const tallied = tally(words, offsets, 0, -1, 0);
    expect([countOf(tallied), counts[laneOf(tallied)]]).toEqual([Math.max(...counts), Math.max(...counts)]);
  }
});
