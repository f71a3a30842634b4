import { between, times } from './signal.ts';

type Shape = (time: number) => number;

/** Rises in `attack` seconds, and has fallen by 60 dB after `seconds`. */
export function decay(seconds: number, attack = 0.001): Shape {
  return (time) => Math.min(1, time / attack) * 0.001 ** (time / seconds);
}

/** Rises smoothly, holds, and is back at 0 after `seconds`. */
export function swell(seconds: number, attack: number, release = attack): Shape {
  return (time) => ease(time / attack) * ease((seconds - time) / release);
}

/** Starts at `from`, and covers most of the way to `to` in `seconds`. */
export function glide(from: number, to: number, seconds: number): Shape {
  return (time) => to + (from - to) * Math.exp((-3 * time) / seconds);
}

/** Wanders between two values, and turns about `hertz` times a second. */
export function wander(min: number, max: number, hertz: number): Shape {
  const points = times(256, () => between(min, max));
  return (time) => {
    const point = Math.floor(time * hertz);
    const [from, to] = [points[point % points.length], points[(point + 1) % points.length]];
    return from + (to - from) * ease(time * hertz - point);
  };
}

/** From 0 to 1 along half a cosine. */
export function ease(part: number): number {
  return (1 - Math.cos(Math.PI * Math.max(0, Math.min(1, part)))) / 2;
}
