import type { Span } from './subject.ts';

const CLOSEST_SECONDS = 0.002;

/** The view made `factor` times as wide around `centre`, and moved by `shift` of its width; null once it shows all. */
export function zoomed(view: Span, total: number, factor: number, centre: number, shift = 0): Span | null {
  const width = Math.max(CLOSEST_SECONDS, (view.end - view.start) * factor);
  if (total === 0 || width >= total) return null;
  const wanted = centre - ((centre - view.start) / (view.end - view.start)) * width + shift * width;
  const start = Math.max(0, Math.min(total - width, wanted));
  return { start, end: start + width };
}

/** Where a moment lies in a view: 0 at the left, 1 at the right. */
export function fractionOf(seconds: number, { start, end }: Span): number {
  return (seconds - start) / (end - start || 1);
}

/** The CSS that lays an element over a span of a view. */
export function placed(span: Span, view: Span): { left: string; width: string } {
  const [left, right] = [span.start, span.end].map((seconds) => Math.max(-1, Math.min(2, fractionOf(seconds, view))));
  return { left: `${left * 100}%`, width: `${(right - left) * 100}%` };
}

/** Round moments, about `count` of them, with their labels. */
export function ticksOf({ start, end }: Span, count: number): { seconds: number; label: string }[] {
  if (end <= start) return [];
  const power = Math.floor(Math.log10((end - start) / count));
  const step = ([1, 2, 5].find((factor) => factor * 10 ** power >= (end - start) / count) ?? 10) * 10 ** power;
  const first = Math.ceil(start / step);
  return Array.from({ length: Math.ceil(end / step) - first }, (_, i) => {
    const seconds = (first + i) * step;
    return { seconds, label: `${Number(seconds.toFixed(6))} s` };
  });
}
