import { execFileSync, spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { afterAll } from 'vitest';

export const SAMPLE = join(import.meta.dirname, 'fixtures/installs/retail');
export const INSTALLS = join(import.meta.dirname, 'fixtures/installs');
export const WINDOWS = process.platform === 'win32';

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'oni-sounds-test-')));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder that lasts until the test file ends. */
export const tempFolder = () => mkdtempSync(join(scratch, 'f'));

export function copyOf(path, to = tempFolder()) {
  cpSync(path, to, { recursive: true });
  return to;
}

export function put(path, content = '') {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Every file under the folder, hidden ones too, sorted and with forward slashes. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();

export const namesOf = (items) => items.map(({ name }) => name);
export const bytesOf = (samples) => Buffer.from(samples.buffer, samples.byteOffset, samples.byteLength);
export const samplesOf = (bytes) => new Int16Array(Uint8Array.from(bytes).buffer);
export const sha256 = (samples) => hash('sha256', bytesOf(samples));
export const expected = (edition) => JSON.parse(readFileSync(join(INSTALLS, `expected/${edition}.json`), 'utf8'));

export const sourceOf = (bytes) => ({
  name: 'test',
  size: bytes.length,
  read: (offset, length) => bytes.subarray(offset, offset + length),
});

/** Reads a WAV file with no help from the product. `samples` makes sense only for 16-bit PCM. */
export function readWavFile(path) {
  const bytes = readFileSync(path);
  if (bytes.readUInt32LE(4) !== bytes.length - 8) throw new Error(`${path} is not whole`);
  const chunks = {};
  for (let at = 12, size; at < bytes.length; at += 8 + size + (size % 2)) {
    size = bytes.readUInt32LE(at + 4);
    chunks[bytes.toString('latin1', at, at + 4)] = bytes.subarray(at + 8, at + 8 + size);
  }
  const { 'fmt ': format, data } = chunks;
  const samples = samplesOf(data.subarray(0, data.length & ~1));
  return {
    chunks,
    tag: format.readUInt16LE(0),
    channels: format.readUInt16LE(2),
    rate: format.readUInt32LE(4),
    samples,
  };
}

/** Other programs serve as oracles where they are installed. */
export const has = (program) => !spawnSync(program, ['-h']).error;
export const outputOf = (program, ...args) => execFileSync(program, args, { stdio: 'pipe', maxBuffer: 1 << 26 });
export const decodeWithSox = (path) => samplesOf(outputOf('sox', '-D', path, '-t', 's16', '-L', '-'));
export const decodeWithFfmpeg = (path) => samplesOf(outputOf('ffmpeg', '-v', 'error', '-i', path, '-f', 's16le', '-'));

export const rms = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** A mono tone's frequency, from its rising zero crossings. */
export const hertzOf = (samples, rate) =>
  (samples.filter((sample, i) => samples[i - 1] < 0 && sample >= 0).length * rate) / samples.length;
