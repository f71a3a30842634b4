import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, SAMPLE, tempFolder } from '../helpers.ts';
import { toneWav, writeProject } from '../library/mod/project.ts';
import { interrupt, json, run } from './run.ts';

const project = writeProject({ 'fry_taunt1.wav': toneWav(500, { seconds: 2 }) });

test('mod builds a package, and --dry-run says the same without writing', async () => {
  const out = tempFolder();
  const command = ['mod', SAMPLE, project, '--out', out, '--name', 'Fury', '--number', '60123', '--author', 'Miller'];
  const planned = await json(...command, '--dry-run');
  expect(planned).toMatchObject({ path: join(out, '60123Fury'), author: 'Miller', written: false });
  expect(filesIn(out)).toEqual([]);

  const { status, stdout, stderr } = await run(...command);
  expect([status, stdout]).toEqual([0, 'replaced  fry_taunt1.aif  fry_taunt1.wav: 2.00 s, mono\n']);
  expect(stderr).toMatch(/pitch 1\.14.*\nWrote .*60123Fury: 1 sound\.\n$/);
  expect(await json(...command)).toEqual({ ...planned, written: true });
});

test('an error blocks the build with 2, and makes a command with --with end with 1', async () => {
  const [out, wrong] = [tempFolder(), writeProject({ 'wimd.wav': toneWav(500) })];
  const stderr = expect.stringContaining('error: wimd.wav: No sound has this name. The nearest is wind.aif.');
  expect(await run('mod', SAMPLE, wrong, '--out', out)).toMatchObject({ status: 2, stderr });
  expect(await run('search', SAMPLE, 'wind', '--with', wrong)).toMatchObject({ status: 1, stderr });
  expect((await json('check', SAMPLE, '--with', wrong))[0]).toMatchObject({ rule: 'project', file: 'My Mod/wimd.wav' });
  expect(filesIn(out)).toEqual([]);
});

test('--with shows the game with the mod, and leaves the install as it was', async () => {
  expect(await json('search', SAMPLE, 'name:fry_taunt1', '--with', project)).toMatchObject([{ frames: 44_100 }]);
  expect((await run('search', SAMPLE, '--with', tempFolder())).stderr).toMatch(/Nothing in .* changes this install/);
  expect(await json('search', SAMPLE, 'name:fry_taunt1')).toMatchObject([{ frames: 21_084 }]);
  expect((await run('diff', SAMPLE, SAMPLE, '--with', project)).stdout).toMatch(
    /^changed +fry_taunt1.aif .*0.96 s → 2.00 s.\n$/,
  );
  expect((await run('diff', SAMPLE, SAMPLE, '--with', project, '--csv')).stdout).toContain(
    ` with ${basename(project)}`,
  );
});

test('a killed build leaves no package, and the next one clears up after it', async () => {
  const out = tempFolder();
  const command = ['mod', SAMPLE, writeProject({ 'wind.wav': toneWav(500, { seconds: 10 }) }), '--out', out];
  await interrupt(command, {}, () => readdirSync(out).length > 0);
  expect(readdirSync(out)).toEqual([expect.stringMatching(/^\./)]);
  await run(...command);
  expect(readdirSync(out)).toEqual([expect.stringMatching(/^6\d{4}MyMod$/)]);
});

test('verify lists the level files whole, also where a mod hides their sounds', async () => {
  expect(await json('verify', SAMPLE, '--with', project)).toMatchObject({ hash: '726bbf64', unlisted: [] });
});
