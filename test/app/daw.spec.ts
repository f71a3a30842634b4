import { basename, join } from 'node:path';
import { expect, SAMPLE, test } from './app.ts';
import { dragOut } from './drag.ts';
import { beginExport, filesIn, finishExport, readWav } from './files.ts';

const choose = (app, name) => app.dialog.getByRole('button', { name }).click();
const peakOf = (samples) => samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);

test('the DAW preset and a peak apply to an export, and then to drags', async ({ app, folder }) => {
  const out = join(folder, 'out');
  await app.search('drip', 'drip');
  await beginExport(app, out);
  await expect(app.dialog.getByLabel('Rate')).toBeHidden();
  await choose(app, 'For a DAW');
  await app.dialog.getByText('More options').click();
  await app.dialog.getByLabel('Normalize').check();
  await app.dialog.getByLabel('dBFS').fill('-6');
  await finishExport(app);
  expect(filesIn(out)).toEqual(['ambience/drip.wav', 'manifest.csv']);
  for (const file of [join(out, 'ambience/drip.wav'), ...(await dragOut(app, app.row('drip')))]) {
    const { rate, samples } = readWav(file);
    expect([rate, peakOf(samples)]).toEqual([48_000, 16_423]);
  }
});

test('music is exported with every part once, and with markers', async ({ app, folder }) => {
  const out = join(folder, 'out');
  await app.search('kind:ambient theme', 'mus_theme');
  await beginExport(app, out);
  await choose(app, 'Every part once');
  await expect(app.dialog.getByLabel('Seconds')).toHaveCount(0);
  await finishExport(app);
  expect(filesIn(out)).toEqual([expect.stringMatching(/^mus_theme\.amb\.each-once\./)]);
  const { chunks, samples } = readWav(join(out, filesIn(out)[0]));
  expect([chunks['cue '].readUInt32LE(), samples.length]).toEqual([4, 4 * 2 * 22_050]);
});

test('a range of a sound as in the game is exported and dragged as it is heard', async ({ app, folder }) => {
  const out = join(folder, 'out');
  await app.button('Play on Selection').click();
  await app.row('fry_taunt1').click();
  await app.player.getByRole('button', { name: 'As in game' }).click();
  await app.sweep(0.25, 0.5);
  await beginExport(app, out);
  await expect(app.dialog.getByRole('button', { name: 'Range of fry_taunt1', pressed: true })).toBeVisible();
  await finishExport(app);
  const [, start, end] = /^fry_taunt\.grp\.fry_taunt1\..*?(\d+)-(\d+)\.wav$/.exec(filesIn(out)[0]);
  const { samples } = readWav(join(out, filesIn(out)[0]));
  expect(samples).toHaveLength(end - start);
  const [file] = await dragOut(app, app.player.getByTitle('Drag this range out'));
  expect(readWav(file).samples).toEqual(samples);
});

test("cues' rows are dragged as renders", async ({ app }) => {
  await app.search('kind:group door_', 'door_close', 'door_open');
  await app.row('door_close').click();
  await app.press('Shift+ArrowDown');
  const files = await dragOut(app, app.row('door_open'));
  expect(files.map((file) => basename(file))).toEqual(['door_close.grp.wav', 'door_open.grp.wav']);
  expect(files.map((file) => readWav(file).samples.length)).toEqual([9924, 11_026]);
});

test('a dragged cue is the draw that was heard, and a click draws again', async ({ app }) => {
  await app.search('kind:group steps', 'steps');
  await app.row('steps').click();
  await expect(app.player).toContainText(/seed \d+/);
  const [, seed] = /seed (\d+)/.exec(await app.player.innerText());
  expect(basename((await dragOut(app, app.row('steps')))[0])).toBe(`steps.grp.seed${seed}.wav`);
  await app.row('steps').click();
  await expect(app.player).not.toContainText(`seed ${seed}`);
});

test('a cue is a favourite beside a sound', async ({ app }) => {
  for (const [query, name] of [
    ['kind:ambient theme', 'mus_theme'],
    ['drip', 'drip'],
  ]) {
    await app.search(query, name);
    await app.row(name).click();
    await app.press('f');
    await expect(app.row(name).getByLabel('favourite')).toBeVisible();
  }
  await app.search('is:favourite', 'drip', 'mus_theme');
  await expect(app.tally).toContainText('2 results');
  await app.row('mus_theme').click();
  await app.press('Delete');
  await app.lists('drip');
  await expect(app.toast).toContainText('Removed 1 cue');
});

test('a file dialog opens where the last one of its kind ended, also after a restart', async ({ launch }) => {
  const first = await launch();
  await first.answerDialogs(SAMPLE);
  await first
    .button(/Open.*folder/i)
    .first()
    .click();
  await first.indexed();
  await first.electron.close();

  const app = await launch();
  await app.indexed();
  await app.electron.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async (_, { defaultPath }) => ((globalThis.opensIn = defaultPath), { filePaths: [] });
  });
  await app.menu('open');
  await expect.poll(() => app.electron.evaluate(() => globalThis.opensIn)).toBe(join(SAMPLE, '..'));
});
