import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noise, sound, subtitles, writeLevel } from '../fixtures/index.ts';
import { copyOf, expected, filesIn, INSTALLS, put, SAMPLE, tempFolder } from '../helpers.ts';
import { json, run } from './run.ts';

const USES = join(INSTALLS, 'uses-mac');

test('show leads with who plays, and its JSON has the labels', async () => {
  const [{ uses }] = await json('show', USES, 'pop.imp');
  const wanted = expected('uses').uses.filter(({ target }) => target === 'pop');
  expect(uses).toHaveLength(wanted.length);
  for (const { kind, owner, role, label, level } of wanted) {
    expect(uses).toContainEqual({ kind, owner, role, label, levels: [level] });
  }
  expect((await run('show', USES, 'gate_down.imp')).stdout).toMatch(/^.*\n +doors +yard_gate: close +levels 1, 2\n/);
  expect((await run('show', USES, 'spare_chime.amb')).stdout).toContain("not named in the game's data");
});

test('show claims no more than it could read', async () => {
  const install = copyOf(USES);
  put(join(install, 'GameDataFolder/level1_Final.dat'), 'garbage');
  const { stdout } = await run('show', install, 'chat_a.amb');
  expect(stdout).toMatch(/that part may play it.*murmur.aif is in no level that can be read/s);
  expect((await run('show', join(INSTALLS, 'mod'), 'lofi')).stdout).toContain('This is not a whole game');
});

test('a line is as long in the transcript as in a search', async () => {
  // It lasts 1.9046 seconds, which would be 1.91 if it were rounded to milliseconds first.
  const install = tempFolder();
  const line = sound('line.aif', { codec: 'pcm16', samples: noise(1, { frames: 41_997 }) });
  writeLevel(install, 'level0_Final', [line, subtitles([['line', 'Ada:  Hello.']])]);
  for (const command of ['search', 'transcript']) expect((await run(command, install)).stdout).toContain('1.90 s');
  expect(await json('transcript', install)).toMatchObject([{ seconds: 1.905 }]);
});

test("a scene's export names the lines that have no sound", async () => {
  const [install, out] = [copyOf(SAMPLE), tempFolder()];
  put(
    join(install, 'GameDataFolder/IGMD/lab/a.bsl'),
    'func gap { sound_dialog_play lost; sound_dialog_play fry_taunt }',
  );
  const { status, stderr } = await run('transcript', install, '--scene', 'gap', '--out', out);
  expect([status, stderr]).toEqual([1, 'lost was left out: its sound is missing or damaged.\n']);
  expect(filesIn(out)).toEqual(['level3/gap/02_fry_taunt1.wav']);
});

test('transcript prints text, rows and numbered audio', async () => {
  expect((await run('transcript', SAMPLE, '--level', '1')).stdout).toMatch(
    /\[Music: mus_theme\]\n {2}Alpha: .*\n {2}Bravo: /,
  );
  expect((await json('transcript', SAMPLE)).map(({ level, line, cue }) => [level, line, cue]).slice(0, 2)).toEqual([
    [1, 4, 'c01_01_01alpha'],
    [1, 6, 'c01_01_02bravo'],
  ]);
  const { stdout } = await run('transcript', SAMPLE, '--csv');
  expect(stdout).toContain(
    '\r\n1,IGMD/EnvWarehouse/main.bsl,main,6,c01_01_02bravo,c01_01_02bravo.aif,Bravo,Try the console.,1.277\r\n',
  );

  const folder = tempFolder();
  await run('transcript', SAMPLE, '--scene', 'MAIN', '--out', folder);
  expect(filesIn(folder)).toEqual(['level1/main/01_c01_01_01alpha.wav', 'level1/main/02_c01_01_02bravo.wav']);
});

test.each([
  [['--level', '7'], 'level 7'],
  [['--scene', 'finale'], 'No scene named finale'],
])('transcript %j says what is not there', async (options, message) => {
  expect(await run('transcript', SAMPLE, ...options)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
