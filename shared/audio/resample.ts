import { kernel, MIDDLE, RESOLUTION, weightAt } from './kernel.ts';
import { framesOf, type Pcm } from './pcm.ts';
import { saturate } from './saturate.ts';

interface Source {
  channels: number;
  samples: Int16Array | Float32Array;
}

/**
 * Kernel entries per source frame. Above speed 1 the kernel widens, which lowers its cutoff; a whole step lets all
 * taps of a frame share one interpolation weight.
 */
function stepAt(speed: number): number {
  return Math.max(1, Math.floor(RESOLUTION / Math.max(1, speed)));
}

/** The source frames needed on either side of a position. */
export function reach(speed: number): number {
  return Math.ceil(MIDDLE / stepAt(speed));
}

/** Whether output frames fall on source frames, which then pass unfiltered. */
export function isCopy(position: number, speed: number): boolean {
  return speed === 1 && Number.isInteger(position);
}

/**
 * Adds a mono or stereo source to `out`, in the scale of 16-bit samples. `position` is the source frame under the first
 * of `out`, and `speed` the source frames per output frame. The source is silent outside its ends, so the filtered
 * edges of two sounds that meet add up to a seamless join.
 */
export function addResampled(
  out: Float32Array,
  outChannels: number,
  source: Source,
  position: number,
  speed: number,
  gain: number,
): void {
  const { samples, channels } = source;
  const frames = samples.length / channels;
  const toRight = channels - 1;
  const copy = isCopy(position, speed);
  const weights = kernel();
  const step = stepAt(speed);
  const radius = copy ? 0 : MIDDLE / step;
  const scale = copy ? gain : (gain * step) / RESOLUTION;
  const start = Math.max(0, Math.ceil((-radius - position) / speed));
  const end = Math.min(out.length / outChannels, Math.floor((frames - 1 + radius - position) / speed) + 1);

  if (!copy && outChannels === 1 && Number.isInteger(speed)) {
    // At a whole speed, as from 44.1 to 22.05 kHz, every frame has the same weights.
    const first = Math.ceil(position - radius);
    const taps = new Float64Array(Math.floor(position + radius) + 1 - first).map(
      (_, i) => weightAt(MIDDLE + (first + i - position) * step) * scale,
    );
    for (let frame = start; frame < end; frame++) out[frame] += filteredMono(source, first + frame * speed, taps);
    return;
  }

  for (let frame = start; frame < end; frame++) {
    const centre = position + frame * speed;
    const first = Math.max(0, Math.ceil(centre - radius)) | 0;
    let left = 0;
    let right = 0;
    if (copy) {
      left = samples[first * channels];
      right = samples[first * channels + toRight];
    } else {
      const stop = (Math.min(frames, Math.floor(centre + radius) + 1) * channels) | 0;
      const place = MIDDLE + (first - centre) * step;
      let entry = place | 0;
      const fraction = place - entry;
      for (let i = first * channels; i < stop; i += channels, entry += step) {
        const weight = weights[entry] + fraction * (weights[entry + 1] - weights[entry]);
        left += weight * samples[i];
        right += weight * samples[i + toRight];
      }
    }
    if (outChannels === 1) {
      out[frame] += ((left + right) / 2) * scale;
    } else {
      out[2 * frame] += left * scale;
      out[2 * frame + 1] += right * scale;
    }
  }
}

/** The mean of the channels, weighted from the frame `first` on. */
function filteredMono({ samples, channels }: Source, first: number, taps: Float64Array): number {
  const start = Math.max(0, -first) | 0;
  const end = Math.min(taps.length, samples.length / channels - first) | 0;
  let sum = 0;
  for (let tap = start, i = ((first + start) * channels) | 0; tap < end; tap++, i = (i + channels) | 0) {
    sum += taps[tap] * (channels === 1 ? samples[i] : samples[i] + samples[i + 1]);
  }
  return sum / channels;
}

/** The same sound, as long and as high, at another rate. */
export function resample(pcm: Pcm, rate: number): Pcm {
  if (rate === pcm.rate) return pcm;
  const out = new Float32Array(Math.ceil((framesOf(pcm) * rate) / pcm.rate) * pcm.channels);
  addResampled(out, pcm.channels, pcm, 0, pcm.rate / rate, 1);
  return { rate, channels: pcm.channels, samples: saturate(out).samples };
}
