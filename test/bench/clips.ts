import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { adpcmWav } from '../fixtures/wav.ts';

const CLIP_RATE = 44100;
const CLIP_SECONDS = 6;
const ABOVE_BACKGROUND_DB = 6;
const NOISE_UNDER_MUSIC_DB = 6;

export const recordingsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(wav|ogg|flac|aiff?)$/i.test(name))
    .sort()
    .map((name) => join(folder, name));

function sox(input, rate, effects = [], bytes = undefined) {
  const output = ['-t', 's16', '-c', '1', '-r', String(rate), '-'];
  const options = { input: bytes, maxBuffer: 2 ** 30, stdio: 'pipe' };
  const raw = execFileSync('sox', ['-V1', '-R', '-D', ...input, ...output, ...effects.map(String)], options);
  return new Int16Array(Uint8Array.from(raw).buffer);
}

/** At most the first 20 seconds, as the game stores sounds: mono at 22,050 Hz. Null if SoX can't read it. */
export function readRecording(path) {
  try {
    return sox([path], 22050, ['trim', 0, 20, 'gain', -1]);
  } catch {
    return null;
  }
}

export const decodeAdpcmWithSox = (data) =>
  sox(['-t', 'wav', '-'], 22050, [], adpcmWav(data, { channels: 1, rate: 22050, blockSize: 512 }));

const rms = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length) || 1;

function add(mix, samples, level, at = 0) {
  const gain = level / rms(samples);
  for (let i = 0; i < samples.length && at + i < mix.length; i++) mix[at + i] += gain * samples[i];
}

/**
 * Music and noise, with `samples` over them if there are any. SoX changes the pitch, so that the product's own
 * resampler has no part in it. A sound that is longer than the clip runs past its end.
 */
export function mixClip(random, musicFiles, samples) {
  const frames = CLIP_SECONDS * CLIP_RATE;
  const music = sox([random.pick(musicFiles)], CLIP_RATE, ['trim', random.between(0, 12), CLIP_SECONDS, 'gain', -3]);
  const noise = sox(['-n'], CLIP_RATE, [
    'synth',
    2 * CLIP_SECONDS,
    random.pick(['whitenoise', 'pinknoise']),
    'gain',
    -9,
  ]);
  const background = new Float32Array(frames);
  add(background, music, 1);
  add(background, noise.subarray(random.below(frames)), 10 ** (-NOISE_UNDER_MUSIC_DB / 20));
  const mix = new Float32Array(frames);
  add(mix, background, 1);
  let [start, pitch] = [0, 1];
  if (samples) {
    if (random.chance(1 / 3)) pitch = random.between(0.9, 1.15);
    const source = ['-t', 's16', '-c', '1', '-r', '22050', '-'];
    const played = sox(source, CLIP_RATE, ['gain', -3, 'speed', pitch], samples);
    start = random.between(0, Math.max(1, CLIP_SECONDS - played.length / CLIP_RATE));
    add(mix, played, 10 ** (ABOVE_BACKGROUND_DB / 20), Math.round(start * CLIP_RATE));
  }
  const peak = mix.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return { start, pitch, samples: Int16Array.from(mix, (sample) => (sample * 28000) / peak) };
}

export function writeAac(samples, path) {
  const raw = ['-f', 's16le', '-ac', '1', '-ar', String(CLIP_RATE), '-i', '-'];
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...raw, '-c:a', 'aac', '-b:a', '96k', path], { input: samples });
  return path;
}
