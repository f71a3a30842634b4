import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pcmWav, signal, sound, writeLevel } from '../fixtures/index.ts';
import { expect, test } from './app.ts';

const samples = signal((time) => Math.sin(2000 * time + 900 * time * time) * Math.sin((Math.PI * time) / 6), {
  seconds: 6,
});
const VIDEO = '-f lavfi -i color=size=32x32:rate=5:duration=6';

test.skip(Boolean(spawnSync('ffmpeg', ['-h']).error), 'ffmpeg makes the files');

test('any audio or video file can be dropped, with nothing else installed', async ({ folder, open }) => {
  test.slow();
  writeLevel(join(folder, 'game'), 'level0_Final', [sound('sweep', { codec: 'pcm16', samples })]);
  const source = join(folder, 'source.wav');
  writeFileSync(source, pcmWav(samples));
  // The app starts with a path on which it finds no ffmpeg.
  const { PATH } = process.env;
  process.env.PATH = folder;
  const app = await open(join(folder, 'game')).finally(() => (process.env.PATH = PATH));
  await app.row('sweep').click();
  for (const [name, options, verdict] of [
    ['a.bwf', '-f wav', /Identical/],
    ['a.flac', '', /The same samples/],
    ['a.mp3', '-b:a 128k', /The same recording, re-encoded/],
    ['a.ogg', '', /The same recording, re-encoded/],
    ['a.opus', '', /The same recording, re-encoded/],
    ['a.m4a', '', /The same recording, re-encoded/],
    ['a.mp4', `${VIDEO} -c:v mpeg4`, /The same recording, re-encoded/],
    ['a.webm', `${VIDEO} -c:v libvpx`, /The same recording, re-encoded/],
  ]) {
    execFileSync('ffmpeg', ['-v', 'error', '-i', source, ...options.split(' ').filter(Boolean), join(folder, name)]);
    await app.drop(join(folder, name));
    await expect(app.main.getByRole('region', { name: 'B', exact: true })).toContainText(name);
    await expect(app.main.getByRole('status')).toHaveText(verdict);
  }
});
