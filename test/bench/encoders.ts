// Measures our encoders against those of SoX and FFmpeg: node test/bench/encoders.ts <folder of recordings> [--json]
// The first seconds of each recording are brought to 22,050 Hz. SoX decodes all MS ADPCM, and FFmpeg all IMA4.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { encodeAdpcm } from '../../shared/audio/encode/adpcm.ts';
import { encodeIma4 } from '../../shared/audio/encode/ima4.ts';
import { aifcContainer } from '../../shared/formats/aifc-writer.ts';
import { signalToNoise } from '../fixtures/fidelity.ts';
import { adpcmWav, pcmWav } from '../fixtures/wav.ts';
import { percentile } from './timing.ts';

const RATE = 22050;
const SECONDS = 5;

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
if (positionals.length !== 1) throw new Error('Name one folder of WAV, FLAC or Ogg recordings.');
const [folder] = positionals;
const recordings = readdirSync(folder, { recursive: true })
  .filter((name) => /\.(wav|flac|ogg)$/i.test(name))
  .sort();
if (recordings.length === 0) throw new Error(`${folder} has no WAV, FLAC or Ogg recordings.`);

const scratch = mkdtempSync(join(tmpdir(), 'oni-sounds-encoders-'));
const run = (program, ...args) => execFileSync(program, args, { cwd: scratch, maxBuffer: 1 << 26 });
const ffmpeg = (line) => run('ffmpeg', '-nostdin', '-v', 'error', '-y', ...line.split(' '));
const samplesOf = (bytes) => new Int16Array(Uint8Array.from(bytes).buffer);
const soxDecoded = (file) => samplesOf(run('sox', '-D', file, '-t', 's16', '-'));

function timed(encode, pcm) {
  const before = process.cpuUsage();
  const bytes = encode(pcm);
  const { user, system } = process.cpuUsage(before);
  return { bytes, cpu: (user + system) / 1e6 };
}

function measure(name) {
  const path = resolve(folder, name);
  const channels = Math.min(2, Number(run('sox', '--i', '-c', path)));
  const format = ['-r', RATE, '-c', channels, '-t', 's16'].map(String);
  const samples = samplesOf(run('sox', '-V1', '-D', path, ...format, '-', 'trim', '0', String(SECONDS)));
  const pcm = { rate: RATE, channels, samples };
  const [adpcm, ima4] = [timed(encodeAdpcm, pcm), timed(encodeIma4, pcm)];

  writeFileSync(join(scratch, 'in.wav'), pcmWav(samples, pcm));
  writeFileSync(join(scratch, 'ours.wav'), adpcmWav(adpcm.bytes, pcm));
  const { head, tail } = aifcContainer(pcm, ima4.bytes.length, null);
  writeFileSync(join(scratch, 'ours.aifc'), Buffer.concat([head, ima4.bytes, tail]));
  run('sox', '-D', 'in.wav', '-e', 'ms-adpcm', 'sox.wav');
  ffmpeg('-i in.wav -c:a adpcm_ima_qt ffmpeg.aifc');
  ffmpeg('-i ours.aifc -i ffmpeg.aifc -map 0 -f s16le ours.raw -map 1 -f s16le ffmpeg.raw');

  const fidelity = (decoded) => signalToNoise(samples, decoded);
  const ofRaw = (file) => fidelity(samplesOf(readFileSync(join(scratch, file))));
  return {
    name,
    channels,
    seconds: samples.length / channels / RATE,
    adpcm: { ours: fidelity(soxDecoded('ours.wav')), theirs: fidelity(soxDecoded('sox.wav')), cpu: adpcm.cpu },
    ima4: { ours: ofRaw('ours.raw'), theirs: ofRaw('ffmpeg.raw'), cpu: ima4.cpu },
  };
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function report(rows) {
  for (const [codec, title] of Object.entries({ adpcm: 'MS ADPCM above SoX', ima4: 'IMA4 above FFmpeg' })) {
    const gains = rows.map((row) => row[codec].ours - row[codec].theirs);
    const [mean, median, least] = [sum(gains) / gains.length, percentile(gains, 0.5), percentile(gains, 0)];
    console.log(`${title}: mean ${mean.toFixed(2)} dB, median ${median.toFixed(2)} dB, least ${least.toFixed(2)} dB`);
  }
  for (const [channels, some] of Map.groupBy(rows, (row) => (row.channels === 1 ? 'mono' : 'stereo'))) {
    const speed = sum(some.map((row) => row.seconds)) / sum(some.map((row) => row.adpcm.cpu + row.ima4.cpu));
    console.log(`Both encoders on ${some.length} ${channels} recordings: ${speed.toFixed(1)} times real time`);
  }
}

try {
  const rows = recordings.map(measure);
  if (values.json) console.log(JSON.stringify(rows));
  else report(rows);
} finally {
  rmSync(scratch, { recursive: true });
}
