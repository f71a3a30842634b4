import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { alikeLevels, NEAR_SETS } from '../fixtures/alike-game.ts';
import { gain, pcmWav, writeLevel } from '../fixtures/index.ts';
import { take } from '../fixtures/takes.ts';
import { namesOf, tempFolder } from '../helpers.ts';
import { json, run, start } from './run.ts';

const game = tempFolder();
for (const [level, sounds] of Object.entries(alikeLevels())) writeLevel(game, `level${level}_Final`, sounds);

test('similar ranks all other sounds, the best first, in the shape of a search', async () => {
  const similar = await json('similar', game, 'hiss3');
  expect(similar).toHaveLength(17);
  expect(similar[0]).toEqual({ ...(await json('search', game, 'steam'))[0], score: 1 });
  expect(namesOf(similar.slice(1, 3)).sort()).toEqual(['hiss1.aif', 'hiss2.aif']);
  const scores = similar.map(({ score }) => score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});

test('similar takes a file, a query and a limit', async () => {
  const file = join(tempFolder(), 'mine.wav');
  writeFileSync(file, pcmWav(gain(take('step', 9), -20)));
  const { stdout, status } = await run('similar', game, file, 'level:2', '--limit', '2');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^SCORE +NAME .*\n0\.\d\d +tread\.aif .*\n.*\n$/);
});

test('similar says which variant it took, and lists the other', async () => {
  const { stdout, stderr } = await run('similar', game, 'bell1', 'name:bell1');
  expect(stderr).toBe('bell1.aif has variants. Using the one in level 1.\n');
  expect(stdout).toMatch(/^SCORE.*\n.*bell1\.aif.* 2\n$/);
});

test('similar names what it cannot find or read', async () => {
  const file = join(tempFolder(), 'notes.wav');
  writeFileSync(file, 'no audio');
  expect(await run('similar', game, 'nothing')).toMatchObject({ status: 2, stderr: 'No sound is named nothing.\n' });
  expect(await run('similar', game, file)).toMatchObject({ status: 2, stderr: expect.stringContaining('notes.wav') });
});

test('duplicates --near lists the sets as JSON, CSV and text', async () => {
  const report = await json('duplicates', game, '--near');
  expect([Object.keys(report), report.near.map(namesOf)]).toEqual([['near'], NEAR_SETS]);
  expect((await run('duplicates', game, '--near', '--csv')).stdout).toMatch(/^near 3,tread\.aif,2,/m);
  expect((await run('duplicates', game, '--near')).stdout).toMatch(/3 sets\n[^]* 3 +step2\.aif.*\n +tread\.aif.*\n$/);
});

test('a search for near duplicates needs no command before it', async () => {
  const { stdout } = await start(['search', game, 'is:near', '--json'], { home: tempFolder() }).ended;
  expect(namesOf(JSON.parse(stdout))).toEqual(NEAR_SETS.flat());
});
