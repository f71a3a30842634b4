import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noise, pcmWav, sound, writeLevel } from '../fixtures/index.ts';
import { copyOf, filesIn, INSTALLS, put, SAMPLE, tempFolder, WINDOWS } from '../helpers.ts';
import { run, start } from './run.ts';

const COMMANDS = Array.from((await run('--help')).stdout.matchAll(/^ {2}(?!help|oni-)([a-z]+) /gm), ([, name]) => name);

test('the help lists the commands', () => expect(COMMANDS).toEqual(expect.arrayContaining(['index', 'mod'])));

test.skipIf(WINDOWS).concurrent.each(['', ...COMMANDS])(
  'every example in "%s --help" works as typed',
  async (command) => {
    const cwd = tempFolder();
    for (const game of ['Oni', 'Games/Oni', 'C:\\Program Files (x86)\\Oni']) copyOf(SAMPLE, join(cwd, game));
    copyOf(join(INSTALLS, 'demo'), join(cwd, 'Oni/AE'));
    copyOf(join(INSTALLS, 'mod'), join(cwd, 'MyMod'));
    copyOf(join(INSTALLS, 'mod'), join(cwd, '60410NewGate'));
    copyOf(join(import.meta.dirname, '../../build/sample/try'), join(cwd, 'build/sample/try'));
    // Audio files are read by their content, whatever they are named.
    for (const file of ['replacement.wav', 'my-door.wav', 'fight.mp4', 'MyProject/door_open.wav']) {
      put(join(cwd, file), pcmWav(noise(1)));
    }

    const help = await run(...(command ? [command] : []), '--help');
    const examples = Array.from(help.stdout.matchAll(/^ {2}oni-sounds (.*)/gm), ([, example]) => example);
    expect([help.status, examples.length > 1]).toEqual([0, true]);
    for (const example of examples) {
      const { status, stderr } = await start([], { cwd, shell: `HOME="$PWD"; "$@" ${example}` }).ended;
      expect(status, `${example}\n${stderr}`).toBe(/^(check (--sample|Oni)|diff)/.test(example) ? 1 : 0);
    }
  },
);

test.concurrent.each([
  ['', 'Usage:'],
  ['serach GAME', 'Did you mean search?'],
  ['search', 'missing <install>'],
  ['search .', 'No Oni data'],
  ['search GAME --jsno', "unknown option '--jsno'"],
  ['search GAME --encoding klingon', 'macintosh'],
  ['index GAME extra', "unexpected 'extra'"],
  ['show GAME door', 'Similar: door_close.aif'],
  ['duplicates GAME --levels 1,5', 'It has: 0, 1, 2, 19'],
  ['export GAME', '--out'],
  ['export GAME level:one --out x', 'level:one'],
  ['export GAME level: --out x', 'level:'],
  ['export GAME --out --dry-run', 'takes a path'],
  ['export GAME kind:group --out x', 'Use render'],
  ['export GAME --range 0-1 --out x', 'one sound'],
  ['export GAME drip --range 5-6 --out x', 'lasts 0.12 s'],
  ['export GAME --out=', 'takes a path'],
  ['render GAME wind.grp --out takes/', "a file's path"],
  ['render GAME steps --out x.wav', 'steps.grp or steps.imp'],
  ['render GAME mus_lost.amb --out x.wav', 'none of its sounds'],
  ['render GAME wind.grp --out x.wav --seconds 1e9', 'number from'],
  ['compare GAME drip gone.wav', 'no such file'],
])('"%s" does nothing, says why and exits with 2', async (line, reason) => {
  const cwd = tempFolder();
  const args = line
    .split(' ')
    .filter(Boolean)
    .map((word) => (word === 'GAME' ? SAMPLE : word));
  const result = await start(args, { cwd }).ended;
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
  expect(filesIn(cwd)).toEqual([]);
});

test('damage is named on standard error with exit 1, and the rest is done', async () => {
  const out = tempFolder();
  const { status, stderr } = await run('export', join(INSTALLS, 'damaged/mislabelled-codec'), '--out', out);
  expect([status, filesIn(out)]).toEqual([1, ['alarm.wav']]);
  expect(stderr).toMatch(/^level1_Final.dat: door_open.aif: its data is not valid MS ADPCM/);
});

test('an unsupported edition is named, with exit 2', async () => {
  const file = writeLevel(tempFolder(), 'level1_Final', [sound('a')], { header: { checksum: 0x0003ba70a8dbae11n } });
  expect(await run('search', file)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('PlayStation 2'),
  });
});

test('of several data sets, the top one is used and the others are named', async () => {
  const game = copyOf(SAMPLE);
  const other = copyOf(join(INSTALLS, 'mac'), join(game, 'AE'));
  const { status, stdout, stderr } = await run('index', game, '--json');
  expect([status, JSON.parse(stdout).sounds, stderr]).toEqual([0, 21, expect.stringContaining(other)]);
});

test.skipIf(WINDOWS)('a reader that leaves early is no error', async () => {
  expect(await start(['search', '--sample'], { shell: '"$@" | true' }).ended).toMatchObject({ stderr: '' });
});
