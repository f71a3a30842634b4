import type { Match } from '../../shared/identify.ts';
import { ENGINE_RATE } from '../../shared/playback/score.ts';
import type { Span } from '../player/subject.ts';

/** The part of a clip of `seconds` in which a match is heard. */
export function spanOf({ sound, start, pitch }: Match, seconds: number): Span {
  return { start: Math.max(0, start), end: Math.min(seconds, start + sound.frames / pitch / ENGINE_RATE) };
}

/** Gives each span, in the order of their starts, the first line on which it covers no other. */
export function linesOf(spans: Span[]): number[] {
  const ends: number[] = [];
  return spans.map(({ start, end }) => {
    const free = ends.findIndex((taken) => taken <= start);
    const line = free < 0 ? ends.length : free;
    ends[line] = end;
    return line;
  });
}
