import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sound, writeLevel } from '../fixtures/index.ts';
import { copyOf, filesIn, has, put, readWavFile, SAMPLE, tempFolder, WINDOWS } from '../helpers.ts';
import { json, run, start } from './run.ts';

test.skipIf(WINDOWS)('results that a full disk cuts short give 2', async () => {
  const install = tempFolder();
  writeLevel(install, 'level1_Final', [sound('a')]);
  const cwd = tempFolder();
  // The limit leaves room for the index, and the file is 100 bytes short of it.
  put(join(cwd, 'out.json'), Buffer.alloc(4096 * 512 - 100));
  const shell = 'ulimit -f 4096; exec "$@" >> out.json';
  const { status, stderr } = await start(['search', install, '--json'], { cwd, shell }).ended;
  expect([status, stderr]).toEqual([2, 'The results could not be written in full: file too large.\n']);
});

test.skipIf(process.platform !== 'linux').each(['--help', '--version', 'help export', 'mod --help'])(
  '%s gives 2 if it is not written in full',
  async (words) => {
    for (const shell of ['exec "$@" > /dev/full', 'printf %510s > out; ulimit -f 1; exec "$@" >> out']) {
      const { status, stderr } = await start(words.split(' '), { shell }).ended;
      expect([status, stderr]).toEqual([2, expect.stringMatching(/^The results could not be written in full: .*\n$/)]);
    }
  },
);

test('an export goes on when nobody reads its messages', async () => {
  const out = tempFolder();
  const { child, ended } = start(['export', SAMPLE, '--out', out], {
    home: join(put(join(tempFolder(), 'user.sqlite'), 'garbage'), '..'),
  });
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  ended.catch(() => {});
  expect([await new Promise((resolve) => child.on('exit', resolve)), filesIn(out).length]).toEqual([0, 21]);
});

test('with a damaged store, only a query that needs it fails', async () => {
  const [home, out] = [tempFolder(), tempFolder()];
  put(join(home, 'user.sqlite'), 'garbage'.repeat(1000));
  for (const args of [
    ['export', SAMPLE, '-is:favourite', '--out', out],
    ['search', SAMPLE, 'collection:doors'],
  ]) {
    const { status, stderr } = await start(args, { home }).ended;
    expect([status, stderr, filesIn(out)]).toEqual([2, expect.stringContaining('needs your favourites'), []]);
  }
  expect((await start(['search', SAMPLE, 'door'], { home }).ended).status).toBe(0);
});

test.skipIf(process.platform !== 'linux' || !has('script'))(
  'CSV keeps escape codes from a terminal, but not from a pipe',
  async () => {
    const install = tempFolder();
    for (const level of [1, 2]) writeLevel(install, `level${level}_Final`, [sound('a\x1b[2Jb')]);
    const args = ['duplicates', install, '--csv'];
    expect((await run(...args)).stdout).toContain('a\x1b[2Jb');
    const { stdout } = await start(args, { shell: 'script -qec "$*" /dev/null < /dev/null' }).ended;
    expect(stdout).toContain('a\ufffd[2Jb');
  },
);

test('an export of a search names the matching sounds that damage kept out', async () => {
  const install = copyOf(SAMPLE);
  rmSync(join(install, 'GameDataFolder/level19_Final.raw'));
  const { status, stderr } = await run('export', install, 'door_close', '--out', tempFolder());
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('Left out as damaged: door_close.aif in level19_Final.dat.'),
  ]);
});

test.each([
  [['render', 'steps.grp', '--out', 'x.flac'], 'must end in .wav'],
  [['render', 'mus_theme.amb', '--out', 'x.wav', '--each-once', '--seconds', '3'], 'cannot be used with'],
  [['export', '--out', 'x', '--rate', '48'], '48000'],
  [['export', '--out', 'x', '--normalize', '3'], 'from -60 to 0'],
  [['export', '--out', 'x', '--normalize', '0', '--format', 'original'], 'keeps the stored bytes'],
])('%j is refused', async ([command, ...args], cause) => {
  const cwd = tempFolder();
  const { status, stderr } = await start([command, SAMPLE, ...args], { cwd }).ended;
  expect([status, stderr, filesIn(cwd)]).toEqual([2, expect.stringContaining(cause), []]);
});

test('a rate and a peak reach exports and whole tracks', async () => {
  const out = tempFolder();
  const conversion = ['--rate', '44100', '--normalize', '-6'];
  await run('export', SAMPLE, 'name:drip', '--out', out, ...conversion);
  const { markers } = await json(
    'render',
    SAMPLE,
    'mus_theme.amb',
    '--each-once',
    '--out',
    join(out, 'track.wav'),
    ...conversion,
  );
  expect(markers.map(({ frame }) => frame)).toEqual([0, 44_100, 88_200, 132_300]);
  for (const { rate, samples } of ['drip.wav', 'track.wav'].map((name) => readWavFile(join(out, name)))) {
    expect([rate, samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0)]).toEqual([44_100, 16_423]);
  }
});

test('much damage is summed up, and check lists all of it', async () => {
  const install = copyOf(SAMPLE);
  for (let i = 0; i < 25; i++) put(join(install, 'GameDataFolder', `level1_bad${i}.dat`), 'garbage');
  const { status, stderr } = await run('search', install, 'door');
  expect([status, stderr.split('\n').slice(20)]).toEqual([1, ['5 more problems (check lists all).', '']]);
  expect((await json('check', install)).filter(({ rule }) => rule === 'damaged')).toHaveLength(25);
});

test("the transcript takes a script's level, though its file is missing", async () => {
  const install = copyOf(SAMPLE);
  put(join(install, 'GameDataFolder/IGMD/lab/a.bsl'), 'func main { sound_dialog_play fry_taunt }');
  expect(await json('transcript', install, '--level', '3')).toMatchObject([{ level: 3, cue: 'fry_taunt' }]);
  expect((await run('transcript', install, '--level', '4')).status).toBe(2);
});
