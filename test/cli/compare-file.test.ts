import { join } from 'node:path';
import { expect, test } from 'vitest';
import { INSTALLS, SAMPLE, has, outputOf, put, tempFolder } from '../helpers.ts';
import { run, start } from './run.ts';

const compareIn = (cwd, ...args) => start(['compare', ...args], { cwd }).ended;

test.each([
  ['retail', 'door_open.wav'],
  ['mac', 'door_open.aifc'],
])('a %s sound is identical to its own export as stored', async (edition, file) => {
  const [install, folder] = [join(INSTALLS, edition), tempFolder()];
  await run('export', install, 'door_open', '--format', 'original', '--out', folder);
  expect((await compareIn(folder, install, 'door_open', file)).stdout).toContain('Identical');
});

test.skipIf(!has('ffmpeg'))(
  'the built command line reads every kind of file',
  async () => {
    const folder = tempFolder();
    await run('export', SAMPLE, 'door_open', '--out', folder);
    const files = ['aif', 'flac', 'mp3', 'ogg', 'opus'].map((extension) => `alarm.${extension}`);
    outputOf('ffmpeg', '-i', join(folder, 'door_open.wav'), ...files.map((file) => join(folder, file)));
    for (const file of files) {
      const { stdout } = await compareIn(folder, SAMPLE, 'door_open', file);
      expect(stdout).toContain(`B: ${file}\n   The same `);
    }
    // Without its extension, the name means the game's sound.
    expect((await compareIn(folder, SAMPLE, 'door_open', 'alarm')).stdout).toContain('Different recordings');
  },
  120_000,
);

test('a file that is missing or is no audio is named', async () => {
  const folder = tempFolder();
  put(join(folder, 'notes.txt'), 'hello');
  for (const [file, cause] of [
    ['notes.txt', 'it is not WAV'],
    ['gone.mp3', 'no such file'],
  ]) {
    const { status, stderr } = await compareIn(folder, SAMPLE, 'door_open', file);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`${file} can't be read: ${cause}`)]);
  }
});
