import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { noise, stereo } from '../fixtures/index.ts';
import { dragOut } from './drag.ts';
import { expect, INSTALLS, test } from './app.ts';
import {
  beginExport,
  expected,
  expectedSha,
  filesIn,
  finishExport,
  lossless,
  readWav,
  writeGame,
  writeHugeGame,
} from './files.ts';

const choose = (app, name) => app.dialog.getByRole('button', { name }).click();
const unfold = (app) => app.dialog.getByText('More options').click();
const preview = (app) => app.dialog.getByRole('list', { name: 'Files to write' }).getByRole('listitem');

test('exports the selection, the results or everything, and leaves what is already there', async ({ app, folder }) => {
  const out = join(folder, 'out');
  await app.search('door_', 'door_close', 'door_close', 'door_open');
  await app.row('door_open').click();
  await beginExport(app, out);
  await expect(preview(app)).toHaveText(['door_open.wav']);
  expect(await finishExport(app)).toContain('Wrote 1 file');
  expect(readWav(join(out, 'door_open.wav'))).toMatchObject({ tag: 1, rate: 22_050, sha256: expectedSha('door_open') });

  await app.button('Export…').click();
  await choose(app, 'Results');
  await expect(preview(app)).toHaveText(['door_close.level1.wav', 'door_close.level19.wav', 'door_open.wav']);
  expect(await finishExport(app)).toMatch(/Wrote 2 files[^]*1 identical file was already there/);

  writeFileSync(join(out, 'wind.wav'), 'mine');
  await app.menu('export');
  await choose(app, 'Everything');
  await expect(app.dialog.getByRole('status')).toContainText('21 files');
  expect(await finishExport(app)).toMatch(/Wrote 17 files[^]*1 different file[^]*wind\.wav/);
  expect(readFileSync(join(out, 'wind.wav'), 'utf8')).toBe('mine');

  await app.menu('export');
  await choose(app, 'Everything');
  await app.dialog.getByRole('checkbox', { name: 'Replace' }).check();
  expect(await finishExport(app)).toContain('Wrote 1 file');
  const hashes = filesIn(out).map((name) => readWav(join(out, name)).sha256);
  expect(hashes).toHaveLength(21);
  expect(new Set(hashes)).toEqual(new Set(expected('retail').map(({ pcmSha256 }) => pcmSha256)));
});

test('folders, tags, the manifest, original bytes and the OniSplit preset', async ({ app, folder }) => {
  const [tagged, original] = [join(folder, 'tagged'), join(folder, 'original')];
  await app.row('wind').click();
  await app.search('fry', 'fry_taunt1');
  await beginExport(app, tagged);
  await unfold(app);
  await choose(app, 'By level');
  await app.dialog.getByRole('checkbox', { name: 'manifest' }).check();
  await expect(preview(app)).toContainText(['level2/fry_taunt1.wav', 'level19/fry_taunt1.wav']);
  await finishExport(app);
  expect(filesIn(tagged)).toEqual(['level19/fry_taunt1.wav', 'level2/fry_taunt1.wav', 'manifest.csv']);
  const { chunks, sha256 } = readWav(join(tagged, 'level2/fry_taunt1.wav'));
  expect(sha256).toBe(expectedSha('fry_taunt1'));
  expect(String(chunks.LIST)).toContain('Too slow');

  await beginExport(app, original);
  await choose(app, 'For OniSplit');
  await app.dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await app.electron.evaluate(({ shell }) => {
    shell.openPath = async (path) => void (globalThis.shown = path);
  });
  await app.button('Show in folder').click();
  await expect.poll(() => app.electron.evaluate(() => globalThis.shown)).toBe(original);
  expect(filesIn(original)).toEqual(['SNDDfry_taunt1.aif.wav']);
  const stored = readWav(join(original, 'SNDDfry_taunt1.aif.wav'));
  expect([stored.tag, Object.keys(stored.chunks)]).toEqual([2, ['fmt ', 'fact', 'data']]);
});

test('the summary of everything names the sounds that were too damaged to export', async ({ open, folder }) => {
  const app = await open(join(INSTALLS, 'damaged/mislabelled-codec'));
  await beginExport(app, join(folder, 'out'));
  await choose(app, 'Everything');
  expect(await finishExport(app)).toMatch(/Wrote 1 file[^]*door_open\.aif.*not valid MS ADPCM/);
  expect(filesIn(join(folder, 'out'))).toEqual(['alarm.wav']);
});

test('a folder that cannot be written to is reported', async ({ app, folder }) => {
  writeFileSync(join(folder, 'file'), '');
  await app.search('wind', 'wind');
  await beginExport(app, join(folder, 'file/out'));
  await app.dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(app.dialog.getByRole('alert')).toHaveText(/^Can't write to .*out: [a-z ]+\.$/);
});

test('a cancelled export leaves only whole files', async ({ launch, folder }) => {
  const out = join(folder, 'out');
  const app = await launch(writeHugeGame(join(folder, 'game')));
  await expect(app.tally).toHaveText('24,000 sounds', { timeout: 30_000 });
  await beginExport(app, out);
  await expect(app.dialog.getByRole('status')).toContainText('24,000 files', { timeout: 30_000 });
  await app.cancelWhenShown('dialog:has(progress:not([value="0"]))');
  const summary = await finishExport(app);
  const files = filesIn(out);
  expect(summary).toContain(`Cancelled after writing ${files.length.toLocaleString('en')} file`);
  expect(files.length).toBeLessThan(24_000);
  expect(new Set(files.map((name) => readWav(join(out, name)).samples.length))).toEqual(new Set([64]));
});

test('renders variations of a group, the same again from the same seed, and an ambient with its ending', async ({
  app,
  folder,
}) => {
  const out = join(folder, 'out');
  await app.search('kind:group steps', 'steps');
  for (const summary of ['Wrote 3 files', '3 identical files']) {
    await beginExport(app, out);
    await app.dialog.getByLabel('Variations').fill('3');
    await unfold(app);
    await app.dialog.getByLabel('Seed').fill('7');
    expect(await finishExport(app)).toContain(summary);
  }
  expect(filesIn(out)).toEqual([7, 8, 9].map((seed) => `steps.grp.seed${seed}.wav`));
  expect(new Set(filesIn(out).map((name) => readWav(join(out, name)).sha256)).size).toBe(3);

  await app.search('kind:ambient theme', 'mus_theme');
  await beginExport(app, out);
  await app.dialog.getByLabel('Seconds').fill('2.5');
  await finishExport(app);
  const { channels, samples } = readWav(join(out, filesIn(out)[0]));
  expect([channels, samples.length]).toEqual([2, 4 * 2 * 22_050]);
});

test('dragged rows become lasting files that are never rewritten', async ({ app, folder }) => {
  await app.row('step1').click();
  await app.row('step2').click({ modifiers: ['Shift'] });
  const files = await dragOut(app, app.row('step1'));
  expect(files.map((file) => readWav(file).sha256)).toEqual(['step1', 'step2'].map(expectedSha));
  expect(filesIn(join(folder, 'home/dragged'))).toHaveLength(2);

  const written = files.map((file) => statSync(file).mtimeMs);
  expect(await dragOut(app, app.row('step2'))).toEqual(files);
  expect(files.map((file) => statSync(file).mtimeMs)).toEqual(written);
  expect(readWav((await dragOut(app, app.row('drip')))[0]).sha256).toBe(expectedSha('drip'));
});

test('a range is exported and dragged with exactly its samples', async ({ open, folder }) => {
  const samples = stereo(noise(1, { seconds: 1 }), noise(2, { seconds: 1 }));
  const app = await open(writeGame(join(folder, 'game'), { 1: [lossless('hiss', samples, { channels: 2 })] }));
  await app.button('Play on Selection').click();
  await app.rows.click();
  await app.press('ArrowRight', 'ArrowRight', 'i', 'ArrowRight', 'ArrowRight', 'o');
  const wanted = samples.slice(2 * 4410, 2 * 8820);
  const out = join(folder, 'out');
  await beginExport(app, out);
  await finishExport(app);
  expect(readWav(join(out, filesIn(out)[0])).samples).toEqual(wanted);
  const [file] = await dragOut(app, app.player.getByText('0.200–0.400 s'));
  expect(readWav(file).samples).toEqual(wanted);
});
