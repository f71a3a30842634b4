import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, put, SAMPLE, tempFolder } from '../../helpers.ts';
import { open } from '../open.ts';
import { build, said } from './build.ts';
import { filesWithContents, toneWav, writeProject } from './project.ts';

const game = await open(SAMPLE);
const FILES = { 'wind.wav': toneWav(300), 'drip.wav': toneWav(900) };

test('the same project gives the same bytes, from any folder and with any cache', async () => {
  const indexes = tempFolder();
  const [install, project] = [await open(SAMPLE, { indexes }), writeProject(FILES)];
  const wanted = filesWithContents((await build(game, FILES)).path);
  expect(filesWithContents((await build(install, project)).path)).toEqual(wanted);
  for (const file of filesIn(join(indexes, 'mods'))) {
    const path = join(indexes, 'mods', file);
    put(
      path,
      readFileSync(path).map((byte, i, { length }) => (i === length >> 1 ? ~byte : byte)),
    );
  }
  expect(filesWithContents((await build(install, project)).path)).toEqual(wanted);
});

test('a rebuild encodes only what changed, even where a save kept the size and the time', async () => {
  const indexes = tempFolder();
  const [install, project] = [await open(SAMPLE, { indexes }), writeProject(FILES)];
  const entries = () =>
    new Set(filesIn(join(indexes, 'mods')).map((file) => `${file} ${statSync(join(indexes, 'mods', file)).ino}`));
  utimesSync(join(project, 'drip.wav'), 1000, 1000);
  const first = filesWithContents((await build(install, project)).path);
  const before = entries();
  await build(install, project);
  expect(entries()).toEqual(before);

  utimesSync(put(join(project, 'drip.wav'), toneWav(1200)), 1000, 1000);
  const second = filesWithContents((await build(install, project)).path);
  // A survey, the prepared samples and two encodes.
  expect([entries().size, entries().isSupersetOf(before)]).toEqual([before.size + 4, true]);
  expect(Object.keys(first).filter((file) => file.endsWith('.oni') && first[file] !== second[file])).toEqual([
    'oni/mac_only/level0_Final/SNDDdrip.aif.oni',
    'oni/win_only/level0_Final/SNDDdrip.aif.oni',
  ]);
});

test('a rebuild leaves nothing stale, also with the package inside the project', async () => {
  const project = writeProject(FILES);
  const { path } = await build(game, project, { out: project });
  put(join(path, 'oni/.DS_Store'));
  rmSync(join(project, 'drip.wav'));
  await build(game, project, { out: project });
  expect(filesWithContents(path)).toEqual(
    filesWithContents((await build(game, { 'wind.wav': FILES['wind.wav'] })).path),
  );
  expect(readdirSync(project).sort()).toEqual([path.slice(project.length + 1), 'wind.wav']);
});

test.each([
  ['did not build it', (path) => rmSync(join(path, 'built-by-oni-sounds.txt'))],
  ['oni/IGMD/main.bsl in', (path) => put(join(path, 'oni/IGMD/main.bsl'), 'mine')],
  ['Mod_Info.cfg in', (path) => put(join(path, 'Mod_Info.cfg'), 'DependsOn -> 60000')],
])("a folder with the user's own work is never replaced: %s", async (message, change) => {
  const out = tempFolder();
  change((await build(game, FILES, { out })).path);
  const before = filesWithContents(out);
  expect(said(await build(game, FILES, { out }), 'error')).toEqual([expect.stringContaining(message)]);
  expect(filesWithContents(out)).toEqual(before);
});

test('a cancel, a dry run and a project that changes nothing leave the earlier package as it was', async () => {
  const out = tempFolder();
  const { folder } = await build(game, FILES, { out });
  const before = filesWithContents(out);
  const other = { 'alarm.wav': toneWav(500), 'wind.wav': toneWav(500) };
  const cancel = new AbortController();
  const job = {
    signal: cancel.signal,
    onProgress: ({ step, done }) => step === 'encoding' && done > 0 && cancel.abort(),
  };
  await expect(build(game, other, { out, job })).rejects.toMatchObject({ name: 'AbortError' });
  expect(await build(game, other, { out, dryRun: true })).toMatchObject({ written: false, sounds: { length: 2 } });
  expect(said(await build(game, { 'a.txt': 'a' }, { out }), 'error')).toEqual([
    expect.stringContaining('changes nothing'),
  ]);
  expect([readdirSync(out), filesWithContents(out)]).toEqual([[folder], before]);
});

test('an earlier package with the same number is pointed out', async () => {
  const out = tempFolder();
  await build(game, FILES, { out, name: 'Old', number: 60001 });
  const built = await build(game, FILES, { out, name: 'Nouvel été', number: 60001 });
  expect(said(built, 'warning')).toEqual([expect.stringMatching(/^60001NouvelEte: .*60001Old has the same number/)]);
});
