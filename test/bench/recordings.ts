import { encodeAdpcm } from '../fixtures/adpcm.ts';
import { encodeIma4 } from '../fixtures/ima4.ts';
import { seeded } from '../fixtures/random.ts';
import { concat } from '../fixtures/signals.ts';
import { GRAIN_FRAMES, LOUDEST, NOTES } from './grains.ts';

/** Each shape returns a function from a grain's index to its timbre, note and closing loudness (0 to 1). */
const SHAPES = {
  hit(random, count) {
    const [timbre, note] = [random.pick(['rumble', 'hiss', 'hiss', 'pad']), random.below(NOTES)];
    const [curve, echo] = [random.between(0.6, 1.8), random.below(count * 1.5)];
    return (i) => {
      const level = (1 - (i + 1) / count) ** curve + (i >= echo ? 0.4 * 0.6 ** (i - echo) : 0);
      return [timbre, timbre === 'pad' ? note : random.below(NOTES), level];
    };
  },
  swell(random, count) {
    const [timbre, skew] = [random.pick(['rumble', 'hiss']), random.between(0.3, 1.6)];
    return (i) => [timbre, random.below(NOTES), Math.sin(Math.PI * ((i + 1) / count) ** skew) * random.between(0.8, 1)];
  },
  speech(random, count) {
    const register = random.below(NOTES - 2);
    let syllable = { start: 0, length: 0 };
    return (i) => {
      if (i >= syllable.start + syllable.length) {
        const level = i > 0 && syllable.level > 0 && random.chance(0.2) ? 0 : random.between(0.6, 1);
        syllable = { start: i, length: 3 + random.below(5), level, note: register + random.below(3) };
      }
      const arch = Math.sqrt(Math.sin((Math.PI * (i - syllable.start + 1)) / (syllable.length + 0.2)));
      const timbre = i === syllable.start && random.chance(0.4) ? 'hiss' : 'voice';
      return [timbre, syllable.note, i === count - 1 ? 0 : syllable.level * arch];
    };
  },
  drone(random) {
    const [timbre, note] = [random.pick(['rumble', 'rumble', 'hiss', 'pad']), random.below(NOTES)];
    const [slow, fast] = [random.between(0.03, 0.12), random.between(0.2, 0.7)];
    return (i) => {
      const level = 0.6 + 0.15 * Math.sin(i * slow) + 0.06 * Math.sin(i * fast) + random.between(-0.04, 0.04);
      return [timbre, timbre === 'pad' ? note : random.below(NOTES), level];
    };
  },
  rhythm(random) {
    const [beat, decay] = [4 + random.below(7), random.between(0.78, 0.93)];
    const bar = Array.from({ length: 8 }, () => ({ note: random.below(NOTES), accent: random.between(0.65, 1) }));
    return (i) => {
      const { note, accent } = bar[Math.floor(i / beat) % bar.length];
      return [i % beat === 0 ? 'rumble' : 'pad', note, accent * decay ** (i % beat)];
    };
  },
};

function grainsOf({ seed, shape, frames }) {
  const random = seeded(seed);
  const count = Math.ceil(frames / GRAIN_FRAMES);
  const at = SHAPES[shape](random, count);
  const top = LOUDEST * random.between(0.65, 1);
  // The first grain starts off the pool's steps, so that no two recordings are equal by chance.
  let from = top * (shape === 'hit' ? random.between(0.9, 1) : random.between(0, shape === 'drone' ? 0.6 : 0.1));
  return Array.from({ length: count }, (_, i) => {
    const [timbre, note, level] = at(i);
    const grain = { timbre, note, from, to: Math.round(top * Math.min(1, level)) };
    from = grain.to;
    return grain;
  });
}

/** The short layout knows only 22,050 Hz. */
export function formatOf({ channels, rate }, edition) {
  return edition === 'retail' && rate === 44100
    ? { channels, rate, blockSize: 1024 }
    : { channels, rate: 22050, blockSize: 512 * channels };
}

/** The stored bytes of a recording: `{ seed, shape, channels, rate, frames }`, with frames counted at 22,050 Hz. */
export function encodeRecording(pool, recording, edition) {
  const { channels, frames } = recording;
  const format = formatOf(recording, edition);
  const grains = grainsOf(recording);
  if (edition === 'mac' || format.rate === 44100) {
    const samples = concat(...grains.map((grain) => pool.samples(grain, channels))).subarray(0, frames * channels);
    return edition === 'mac' ? encodeIma4(samples, format) : encodeAdpcm(doubleRate(samples), format);
  }
  const first = encodeAdpcm(pool.samples(grains[0], channels), { channels, predictor: 0 });
  const blocks = [first, ...grains.slice(1).map((grain) => pool.block(grain, channels))];
  const lastFrames = frames - (grains.length - 1) * GRAIN_FRAMES;
  const lastSize = 7 * channels + Math.ceil((Math.max(0, lastFrames - 2) * channels) / 2);
  return Buffer.concat(blocks, (grains.length - 1) * format.blockSize + lastSize);
}

function doubleRate(samples) {
  const last = samples.length - 1;
  return new Int16Array(samples.length * 2).map(
    (_, i) => (samples[i >> 1] + samples[Math.min(last, (i + 1) >> 1)]) >> 1,
  );
}
