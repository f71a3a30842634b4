import type { Match } from '../../shared/identify.ts';
import { ENGINE_RATE } from '../../shared/playback/score.ts';
import type { Span } from '../player/subject.ts';
import { zoomed } from '../player/view.ts';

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

/**
 * A span that fills less than the first share of the view is too small to see. We then zoom until it fills the second.
 */
const [TOO_SMALL, WELL_SEEN] = [0.02, 0.15];

/** The zoom that shows a span of a clip of `seconds`. The current zoom is kept if it shows the span already. */
export function viewWith(span: Span, zoom: Span | null, seconds: number): Span | null {
  const view = zoom ?? { start: 0, end: seconds };
  const share = (span.end - span.start) / (view.end - view.start);
  if (share >= TOO_SMALL && span.start >= view.start && span.end <= view.end) return zoom;
  const factor = share < TOO_SMALL ? share / WELL_SEEN : Math.max(1, share);
  const middle = ({ start, end }: Span): number => (start + end) / 2;
  const shift = (middle(span) - middle(view)) / (view.end - view.start) / factor;
  return zoomed(view, seconds, factor, middle(view), shift);
}
