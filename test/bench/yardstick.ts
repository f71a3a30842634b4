import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { adpcmWav } from '../fixtures/wav.ts';
import { grainPool } from './grains.ts';
import { distinctSounds, planInstall } from './plan.ts';
import { encodeRecording, formatOf } from './recordings.ts';

const MEMORY_FOLDER = '/dev/shm';
// The MS ADPCM files and the PCM ones, four times their size, with some to spare.
const BYTES_NEEDED = 450e6;

/**
 * Measures S: the wall time that SoX takes to convert an install's distinct sounds from MS ADPCM WAV to PCM WAV, one
 * process per file and one per core at a time. Takes what `buildInstall` returned, and gives the median of `runs`.
 */
export function measureYardstick({ seed, scale = 1, lengths = 'cd' }, { runs = 3 } = {}) {
  const folder = scratchFolder(BYTES_NEEDED * scale);
  try {
    const pool = grainPool(seed);
    const sounds = distinctSounds(planInstall({ seed, scale, lengths }));
    sounds.forEach(({ recording }, i) => {
      const wav = adpcmWav(encodeRecording(pool, recording, 'retail'), formatOf(recording, 'retail'));
      writeFileSync(join(folder, `${i}.wav`), wav);
    });
    const cores = availableParallelism();
    const times = Array.from({ length: runs }, () => timeSox(folder, sounds.length, cores));
    const milliseconds = times.toSorted((a, b) => a - b)[Math.floor(runs / 2)];
    return { milliseconds, times, files: sounds.length, cores };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A new folder in memory; or, saying so, on the disk where memory has no room. */
export function scratchFolder(bytes) {
  const inMemory = hasRoom(MEMORY_FOLDER, bytes);
  if (!inMemory) console.error(`${MEMORY_FOLDER} has no room, so these times include the disk's.`);
  return mkdtempSync(join(inMemory ? MEMORY_FOLDER : tmpdir(), 'oni-sounds-scratch-'));
}

function hasRoom(folder, bytes) {
  if (!existsSync(folder)) return false;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize >= bytes;
}

/** xargs starts the processes, because Node's own spawn is slow enough to inflate S. */
function timeSox(folder, count, cores) {
  const output = mkdtempSync(join(folder, 'pcm-'));
  const input = Array.from({ length: count }, (_, i) => `../${i}.wav -e signed-integer -b 16 ${i}.wav\n`).join('');
  const start = performance.now();
  try {
    execFileSync('xargs', ['-P', String(cores), '-L', '1', 'sox', '-V1'], { cwd: output, input, stdio: 'pipe' });
  } catch (cause) {
    throw new Error('The yardstick failed. It needs sox and xargs on the PATH.', { cause });
  }
  const milliseconds = performance.now() - start;
  rmSync(output, { recursive: true });
  return milliseconds;
}
