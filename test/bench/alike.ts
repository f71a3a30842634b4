/**
 * node test/bench/alike.ts [--near] FOLDER…
 *
 * Measures Similar on real recordings, or with --near how many changed copies are found. Each folder stands for one
 * install, without its music.
 */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { readAudioFile } from '../../electron/library/audio-files/read.ts';
import { decode } from '../../shared/audio/decode.ts';
import { candidatesAmong } from '../../shared/audio/matching/alike/candidates.ts';
import { isOneRecording } from '../../shared/audio/matching/alike/confirm.ts';
import { describe } from '../../shared/audio/matching/alike/describe.ts';
import { likenesses } from '../../shared/audio/matching/alike/likeness.ts';
import { RATE, toMono } from '../../shared/audio/matching/mono.ts';
import { encodeAdpcm } from '../fixtures/adpcm.ts';
import { encodeIma4 } from '../fixtures/ima4.ts';
import { concat, gain, silence } from '../fixtures/signals.ts';
import { mfccProfiles } from './mfcc.ts';

const FIRST = 5;
/** Each turns a recording into a near duplicate, which is then encoded as the game's sounds are. */
const CHANGES = {
  IMA4: (samples) => decode({ codec: 'ima4', rate: RATE, channels: 1 }, encodeIma4(samples, { channels: 1 })).samples,
  '−9 dB': (samples) => gain(samples, -9),
  padded: (samples) => concat(silence({ frames: 3337 }), samples, silence({ frames: 5000 })),
  trimmed: (samples) => samples.subarray(Math.round(samples.length * 0.1), Math.round(samples.length * 0.8)),
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { near: { type: 'boolean' } } });
const results = {};
for (const folder of positionals) {
  const sounds = await soundsIn(folder);
  results[basename(folder)] = { sounds: sounds.length, ...(values.near ? duplicatesFound : similarFound)(sounds) };
}
const columns = Object.keys(Object.values(results)[0]).filter((column) => !/sounds|siblings/.test(column));
results.mean = Object.fromEntries(
  columns.map((column) => [column, mean(Object.values(results).map((row) => row[column]))]),
);
console.table(results);

async function soundsIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.(wav|ogg|flac|aiff?|mp3)$/i.test(path));
  const sounds = new Map();
  for (const path of paths.filter((path) => !/music/i.test(path)).sort()) {
    const file = await readAudioFile(join(folder, path)).catch((error) => console.error(error.message));
    if (!file) continue;
    const samples = Int16Array.from(toMono(file), (sample) => Math.max(-1, Math.min(1, sample)) * 32767);
    const pcm = asInGame(samples);
    // Copies count once, as they do in an install.
    const key = Buffer.from(samples.buffer).toString('latin1');
    if (!sounds.has(key))
      sounds.set(key, { family: /^(.*?)[-_.]?\d+\.\w+$/.exec(path)?.[1], samples, pcm, ...described(pcm) });
  }
  return [...sounds.values()];
}

function described(pcm) {
  return { ...describe(pcm), seconds: pcm.samples.length / RATE };
}

function asInGame(samples) {
  const format = { codec: 'adpcm', rate: RATE, channels: 1, blockSize: 512, coefficients: null };
  return decode(format, encodeAdpcm(samples, { channels: 1, predictor: 'best' }));
}

function similarFound(sounds) {
  const [traits, mfccs] = [sounds.map((sound) => sound.traits), mfccProfiles(sounds.map(({ pcm }) => toMono(pcm)))];
  const ours = siblingsFound(sounds, (i) => likenesses(traits[i], traits.toSpliced(i, 1)));
  const baseline = siblingsFound(sounds, (i) =>
    mfccs.toSpliced(i, 1).map((other) => -Math.hypot(...other.map((value, k) => value - mfccs[i][k]))),
  );
  return { 'with siblings': ours.length, Similar: mean(ours), MFCCs: mean(baseline) };
}

/** For each sound with numbered siblings, their share among its first five, of as many as fit there. */
function siblingsFound(sounds, scoreOthers) {
  return sounds.flatMap(({ family }, i) => {
    const isSibling = sounds.toSpliced(i, 1).map((other) => family !== undefined && other.family === family);
    const siblings = Math.min(FIRST, isSibling.filter(Boolean).length);
    if (siblings === 0) return [];
    const scores = scoreOthers(i);
    const first = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, FIRST);
    return first.filter((other) => isSibling[other]).length / siblings;
  });
}

/** For each change, the share of the changed copies that are shortlisted with their original and then confirmed. */
function duplicatesFound(sounds) {
  const shares = Object.entries(CHANGES).map(([name, change]) => {
    const copies = sounds.map(({ samples }) => asInGame(change(samples)));
    const pairs = candidatesAmong([...sounds, ...copies.map(described)]);
    const found = pairs.filter(
      ({ a, b, lags }) => b - a === sounds.length && isOneRecording(sounds[a].pcm, copies[a], lags),
    );
    return [name, Number((new Set(found.map(({ a }) => a)).size / sounds.length).toFixed(3))];
  });
  return Object.fromEntries(shares);
}

function mean(values) {
  return Number((values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(3));
}
