import { crossCorrelate } from '../../../shared/audio/fft.ts';
import { decay } from './curves.ts';
import { between, type Curve, mix, normalised, RATE, shaped, signal, type Signal, times, valueOf } from './signal.ts';

/** A state-variable filter, which stays stable while its frequency moves. */
function filter(output: 'low' | 'band' | 'high') {
  return (input: Signal, hertz: Curve, resonance = Math.SQRT1_2): Signal => {
    let [first, second] = [0, 0];
    return input.map((sample, frame) => {
      const slope = Math.tan(Math.PI * Math.min(0.45, valueOf(hertz, frame / RATE) / RATE));
      const band = (first + slope * (sample - second)) / (1 + slope * (slope + 1 / resonance));
      const low = second + slope * band;
      [first, second] = [2 * band - first, 2 * low - second];
      return output === 'low' ? low : output === 'band' ? band / resonance : sample - band / resonance - low;
    });
  };
}

export const lowpass = filter('low');
export const bandpass = filter('band');
export const highpass = filter('high');

/** Rounds off the peaks, as an overloaded amplifier does. */
export function driven(input: Signal, amount: number): Signal {
  return normalised(input).map((sample) => Math.tanh(sample * amount));
}

export function echoed(input: Signal, seconds: number, feedback: number, repeats: number): Signal {
  return mix(
    ...times(repeats + 1, (repeat): [Signal, number, number] => [input, feedback ** repeat, seconds * repeat]),
  );
}

/** A room whose reverberation lasts `seconds`. Each call makes a room of its own, so two calls give wide stereo. */
export function inRoom(input: Signal, seconds: number, wet: number): Signal {
  const diffuse = shaped(
    signal(seconds, () => between(-1, 1)),
    decay(seconds, 0.015),
  );
  // Air and walls take the high frequencies first.
  const response = highpass(
    lowpass(diffuse, (time) => 5000 * 0.2 ** (time / seconds)),
    140,
  );
  const energy = response.reduce((sum, sample) => sum + sample * sample, 0);
  return mix([input], [convolved(input, response), wet / Math.sqrt(energy), 0.011]);
}

function convolved(input: Signal, response: Signal): Signal {
  const padded = new Float32Array(response.length - 1 + input.length);
  padded.set(input, response.length - 1);
  return Float32Array.from(crossCorrelate(response.toReversed(), padded).subarray(0, padded.length));
}
