/**
 * Measures `identify` on real recordings: node test/bench/identify.ts --music FOLDER SOUNDS [OTHERS…]
 *
 * All the recordings become one install. Each clip is six seconds of 96 kbit AAC, with one sound from the first folder
 * 6 dB above foreign music and noise. A further clip for every five holds only such a background.
 */
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { decodeAdpcmWithSox, mixClip, readRecording, recordingsIn, writeAac } from './clips.ts';
import { encodeAdpcm } from '../fixtures/adpcm.ts';
import { sound, writeLevel } from '../fixtures/index.ts';
import { seeded } from '../fixtures/random.ts';

const CLI = join(import.meta.dirname, '../../out/main/cli.cjs');
const SHORTEST_FRAMES = 0.25 * 22050;
const WITHIN_SECONDS = 0.1;
/** Smaller files of music are jingles, too short for a background. */
const LEAST_MUSIC_BYTES = 600_000;

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    music: { type: 'string' },
    clips: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
  },
});
if (!values.music || folders.length === 0) throw new Error('Give --music FOLDER and at least one folder of sounds.');

const random = seeded(Number(values.seed));
const music = recordingsIn(resolve(values.music));
const backgrounds = music.filter((path) => statSync(path).size > LEAST_MUSIC_BYTES);
const scratch = mkdtempSync(join(tmpdir(), 'oni-sounds-identify-'));

/** Each distinct recording once, as MS ADPCM. */
function readSounds() {
  const byContent = new Map();
  for (const [i, folder] of folders.entries()) {
    for (const path of recordingsIn(resolve(folder)).filter((one) => !music.includes(one))) {
      const samples = readRecording(path);
      if (!samples?.some(Boolean) || byContent.has(hash('sha1', samples))) continue;
      const data = encodeAdpcm(samples, { predictor: 0 });
      const tested = i === 0 && samples.length >= SHORTEST_FRAMES;
      byContent.set(hash('sha1', samples), { name: `${byContent.size}_${basename(path).slice(0, 24)}`, data, tested });
    }
  }
  return [...byContent.values()];
}

function identify(samples) {
  const clip = writeAac(samples, join(scratch, 'clip.m4a'));
  const env = { ...process.env, ONI_SOUNDS_HOME: join(scratch, 'home') };
  const start = performance.now();
  const found = JSON.parse(
    execFileSync(process.execPath, [CLI, 'identify', join(scratch, 'game'), clip, '--json'], { env }),
  );
  return { found, milliseconds: Math.round(performance.now() - start) };
}

try {
  const sounds = readSounds();
  writeLevel(
    join(scratch, 'game'),
    'level0_Final',
    sounds.map(({ name, data }) => sound(name, { data })),
  );
  const tested = random.shuffled(sounds.filter((one) => one.tested)).slice(0, Number(values.clips));
  const empty = Array.from({ length: Math.ceil(tested.length / 5) }, () =>
    identify(mixClip(random, backgrounds).samples),
  );
  const results = tested.map(({ name, data }) => {
    const { start, pitch, samples } = mixClip(random, backgrounds, decodeAdpcmWithSox(data));
    const { found, milliseconds } = identify(samples);
    const right = found[0]?.name === name && Math.abs(found[0].start - start) <= WITHIN_SECONDS;
    const said = found.map((match) => `${match.name} at ${match.start}`).join(', ') || 'nothing';
    if (!right || found.length > 1) console.log(`${name} at ${start.toFixed(3)}, pitch ${pitch.toFixed(3)}: ${said}`);
    return { right, others: found.length - Number(right), milliseconds };
  });
  const times = results.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  console.log(`${sounds.length} sounds in the install`);
  console.log(
    `Named first, within ${WITHIN_SECONDS} s: ${results.filter(({ right }) => right).length} of ${results.length}`,
  );
  console.log(`Clips with any other match: ${results.filter(({ others }) => others > 0).length}`);
  console.log(`Backgrounds with a match: ${empty.filter(({ found }) => found.length > 0).length} of ${empty.length}`);
  console.log(`A clip takes ${times[times.length >> 1]} ms (the median), and at most ${times.at(-1)} ms`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
