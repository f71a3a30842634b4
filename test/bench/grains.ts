import { blockFrames, encodeAdpcm } from '../fixtures/adpcm.ts';
import { seeded } from '../fixtures/random.ts';

/**
 * A grain is one MS ADPCM block's worth of sound: a timbre at a note, ramping from one loudness to another. Blocks are
 * independent, so a recording can be spliced from grains that were each encoded once.
 */
export const GRAIN_FRAMES = blockFrames(512, 1);
export const NOTES = 6;
export const LOUDEST = 15;

// Whole cycles in a grain, so that tones join without a click: 109 to 262 Hz.
const CYCLES = [5, 6, 8, 9, 10, 12];

const harmonics = (weights) => (note, random) => {
  const strengths = weights.map((weight) => weight * random.between(0.5, 1));
  return (i) => {
    const phase = (2 * Math.PI * CYCLES[note] * i) / GRAIN_FRAMES;
    return strengths.reduce(
      (sum, strength, n) => sum + strength * Math.sin((n + 1) * phase),
      random.between(-0.02, 0.02),
    );
  };
};

const dullNoise = (smooth) => (note, random) => {
  let [rough, value] = [0, 0];
  return () => (value = value * smooth + (rough = rough * 0.6 + random.between(-1, 1)));
};

const TIMBRES = {
  voice: harmonics([1, -0.6, 0.9, 0.7, -0.3, 0.1, 0.2, -0.3, 0.15, 0.05]),
  pad: harmonics([1, 0.5, -0.3, 0.1]),
  rumble: dullNoise(0.97),
  hiss: dullNoise(0.75),
};

function remembered(cache, key, make) {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key);
}

/** The pool has a fixed size, however many recordings draw on it. */
export function grainPool(seed) {
  const carriers = new Map();
  const blocks = new Map();

  const carrier = (timbre, note, channel) =>
    remembered(carriers, `${timbre} ${note} ${channel}`, () => {
      const random = seeded(seed * 1000 + Object.keys(TIMBRES).indexOf(timbre) * 100 + note * 2 + channel);
      const at = TIMBRES[timbre](note, random);
      const wave = Float32Array.from({ length: GRAIN_FRAMES }, (_, i) => at(i));
      const peak = Math.max(...wave.map(Math.abs));
      return wave.map((value) => value / peak);
    });

  function samples({ timbre, note, from, to }, channels) {
    const output = new Int16Array(GRAIN_FRAMES * channels);
    const [start, end] = [from, to].map((loudness) => 31000 * (loudness / LOUDEST) ** 2 + 20);
    const slope = (end - start) / GRAIN_FRAMES;
    for (let channel = 0; channel < channels; channel++) {
      const wave = carrier(timbre, note, channel);
      for (let i = 0; i < GRAIN_FRAMES; i++) output[i * channels + channel] = wave[i] * (start + slope * i);
    }
    return output;
  }

  function block(grain, channels) {
    const { timbre, note, from, to } = grain;
    // Quiet grains take the predictors in turn, since the best fit alone would leave some unused.
    const predictor = from + to < 7 ? (from + to + note) % 7 : 'best';
    const encode = () => encodeAdpcm(samples(grain, channels), { channels, predictor });
    return remembered(blocks, `${timbre} ${note} ${from} ${to} ${channels}`, encode);
  }

  return { samples, block };
}
