import { decay, glide, swell } from './curves.ts';
import { bandpass, lowpass } from './effects.ts';
import {
  between,
  type Curve,
  type Layer,
  mix,
  normalised,
  RATE,
  shaped,
  signal,
  type Signal,
  times,
  TURN,
  valueOf,
} from './signal.ts';

export function noise(seconds: number): Signal {
  return signal(seconds, () => between(-1, 1));
}

export function sine(seconds: number, hertz: Curve): Signal {
  let phase = 0;
  return signal(seconds, (time) => Math.sin((phase += (TURN * valueOf(hertz, time)) / RATE)));
}

/** A parabola replaces the jump, which would fold back as false tones. */
export function saw(seconds: number, hertz: Curve): Signal {
  let phase = between(0, 1);
  return signal(seconds, (time) => {
    const step = valueOf(hertz, time) / RATE;
    phase = (phase + step) % 1;
    return 2 * phase - 1 + Math.max(0, 1 - phase / step) ** 2 - Math.max(0, 1 - (1 - phase) / step) ** 2;
  });
}

/** A sine whose phase another one bends, at `ratio` times its frequency. */
export function modulated(seconds: number, hertz: number, ratio: number, depth: Curve): Signal {
  return signal(seconds, (time) =>
    Math.sin(TURN * hertz * time + valueOf(depth, time) * Math.sin(TURN * hertz * ratio * time)),
  );
}

/** The contact of two things: a short band of noise. */
export function burst(seconds: number, hertz: Curve, resonance = 1, attack = 0.001): Signal {
  return normalised(shaped(bandpass(noise(seconds), hertz, resonance), decay(seconds, attack)));
}

/** The weight of a blow: a low tone that drops. */
export function thump(seconds: number, hertz: number): Signal {
  return normalised(shaped(sine(seconds, glide(hertz * 2.2, hertz, seconds / 5)), decay(seconds, 0.002)));
}

/** The frequencies at which things ring, as multiples of the lowest. */
export const BAR = [1, 2.76, 5.4, 8.93];
export const BELL = [1, 2, 2.38, 3, 4.01, 5.04, 5.35, 6.02, 8.2];
export const PLATE = [1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.06, 4.83, 5.9, 7.3, 9.1];

/** A struck thing. Its higher modes are fainter and die sooner. */
export function ring(seconds: number, hertz: number, modes: number[]): Signal {
  const layers = modes
    .filter((mode) => hertz * mode < RATE * 0.4)
    .map((mode): Layer => [
      shaped(sine(seconds, hertz * mode * between(0.995, 1.005)), decay(seconds / mode ** 0.5)),
      between(0.4, 1) / mode ** 0.6,
    ]);
  return normalised(mix(...layers));
}

/** A bubble's tone rises as it nears the surface. */
export function bubble(hertz: number): Signal {
  const seconds = 0.03 + 70 / hertz;
  return shaped(
    sine(seconds, (time) => hertz * (1 + (0.9 * time) / seconds)),
    decay(seconds),
  );
}

/** Many small events, which thin out and fade towards the end. */
export function scatter(seconds: number, count: number, make: () => Signal): Signal {
  const layers = times(count, (): Layer => {
    const part = between(0, 1) ** 1.6;
    return [make(), between(0.3, 1) * (1 - 0.85 * part), part * seconds];
  });
  return normalised(mix(...layers));
}

/** An electric motor with its gears, which spins up and down. */
export function motor(seconds: number, hertz: number): Signal {
  const effort = swell(seconds, seconds / 4, seconds / 3);
  const speed = (time: number): number => hertz * (0.55 + 0.45 * effort(time));
  const hum = lowpass(saw(seconds, speed), hertz * 7, 2);
  const gears = sine(seconds, (time) => speed(time) * 9.3);
  return normalised(
    shaped(mix([hum], [gears, 0.12], [bandpass(noise(seconds), 900), 0.35]), swell(seconds, 0.04, seconds / 4)),
  );
}

export function whoosh(seconds: number, hertz: number): Signal {
  const arc = swell(seconds, seconds * 0.45, seconds * 0.55);
  return normalised(
    shaped(
      lowpass(
        bandpass(noise(seconds), (time) => hertz * (0.3 + arc(time)), 2.5),
        hertz * 3,
      ),
      (time) => arc(time) ** 2,
    ),
  );
}

export function hiss(seconds: number, hertz: Curve): Signal {
  return lowpass(burst(seconds, hertz, 1.6, 0.03), 6000);
}
