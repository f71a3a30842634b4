import { framesOf, type Pcm } from './pcm.ts';
import { saturate } from './saturate.ts';

const HALF_POWER = Math.SQRT1_2;
/** What each speaker gives to the left and to the right: front, centre, bass and surround. */
const SHARES: Record<string, [number, number]> = {
  L: [1, 0],
  R: [0, 1],
  C: [HALF_POWER, HALF_POWER],
  B: [0, 0],
  l: [HALF_POWER, 0],
  r: [0, HALF_POWER],
};
/** The usual order of the speakers, by their number. */
const SPEAKERS: Record<number, string> = { 3: 'LRC', 4: 'LRlr', 5: 'LRClr', 6: 'LRCBlr', 7: 'LRCBClr', 8: 'LRCBlrlr' };

/** Mono and stereo stay as they are. More channels are mixed to stereo, at a level that can't clip. */
export function atMostStereo(pcm: Pcm): Pcm {
  const { channels, samples, rate } = pcm;
  if (channels <= 2) return pcm;
  const shares = Array.from({ length: channels }, (_, i) => SHARES[SPEAKERS[channels]?.[i] ?? 'LR'[i % 2]]);
  const total = shares.reduce((sum, [left]) => sum + left, 0);
  const out = new Float32Array(framesOf(pcm) * 2);
  shares.forEach(([left, right], channel) => {
    for (let from = channel, to = 0; to < out.length; from += channels, to += 2) {
      out[to] += (samples[from] * left) / total;
      out[to + 1] += (samples[from] * right) / total;
    }
  });
  return { rate, channels: 2, samples: saturate(out).samples };
}

/** From one array for each channel, with full scale at 1. */
export function interleave(planes: Float32Array[], rate: number): Pcm {
  const channels = planes.length;
  const out = new Float32Array(planes[0].length * channels);
  planes.forEach((plane, channel) => {
    for (let i = 0; i < plane.length; i++) out[i * channels + channel] = plane[i] * 32768;
  });
  return { rate, channels, samples: saturate(out).samples };
}
