/* global dispatchEvent */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pcmWav, tone } from '../fixtures/index.ts';
import { expect, INSTALLS, SAMPLE, test } from './app.ts';
import { hertzOf, listen } from './ear.ts';
import { beep, lossless, writeGame } from './files.ts';

const bell = (hertz) => lossless('bell', tone(hertz));
const comeBack = (app) => app.page.evaluate(() => dispatchEvent(new Event('focus')));

test('a WAV file that is saved again is compared again', async ({ open, folder }) => {
  const save = (hertz) => writeFileSync(join(folder, 'new.wav'), pcmWav(tone(hertz), { channels: 1, rate: 22_050 }));
  const app = await open(writeGame(join(folder, 'game'), { 1: [bell(440)] }));
  save(440);
  await app.rows.click();
  await app.drop(join(folder, 'new.wav'));
  await expect(app.main.getByRole('status')).toContainText('Identical');
  save(1000);
  await comeBack(app);
  await expect(app.main.getByRole('status')).toContainText('Different recordings');
});

test('the changes between two installs keep up with the files of both', async ({ open, folder }) => {
  const [game, other] = ['game', 'other'].map((name) => writeGame(join(folder, name), { 1: [bell(440)] }));
  const app = await open(game);
  await app.side('Changes').click();
  await app.answerDialogs(other);
  await app.button('Choose a folder').click();
  await expect(app.main).toContainText('No differences');
  writeGame(join(folder, 'other'), { 1: [bell(1000)] });
  await comeBack(app);
  await expect(app.rows).toHaveText([/changed\s*bell/]);
  writeGame(join(folder, 'game'), { 1: [bell(1000)] });
  await app.refocus();
  await expect(app.main).toContainText('No differences');
});

test('opening the same install again forgets what was known by id', async ({ app }) => {
  await app.side('Changes').click();
  await app.answerDialogs(join(INSTALLS, 'mac'));
  await app.button('Choose a folder').click();
  await expect(app.button('Removed 8')).toBeVisible();
  await app.drop(SAMPLE);
  await expect(app.row('alarm_b')).toContainText('0.80 s');
  await app.side('Changes').click();
  await expect(app.button('Choose a folder')).toBeVisible();
});

test('a command never reaches a row that the search hides, and the selection comes back with it', async ({ app }) => {
  await app.row('drip').click();
  await app.row('wind').click({ modifiers: ['ControlOrMeta'] });
  await app.press('f');
  await expect(app.side('Favourites')).toContainText('2');
  await app.searchBox.fill('is:favourite drip');
  await expect(app.rows).toHaveCount(1);
  await app.page.getByRole('grid').press('Delete');
  await expect(app.toast).toContainText('Removed 1 sound');
  await app.searchBox.fill('');
  await expect(app.page.getByRole('row', { selected: true })).toHaveCount(2);
  await expect(app.row('wind').getByRole('img', { name: 'favourite' })).toBeVisible();
});

test('the next launch lists, plays and marks the same sounds, unless a level has changed', async ({ open, folder }) => {
  const game = writeGame(join(folder, 'game'), { 1: [beep('high', 800, 2), beep('low', 400, 2)] });
  const first = await open(game);
  await first.row('low').click();
  await first.press('f');
  await expect(first.side('Favourites')).toContainText('1');
  await first.electron.close();

  const second = await open(game);
  await second.lists('high', 'low');
  await expect(second.row('low').getByRole('img', { name: 'favourite' })).toBeVisible();
  const ear = await listen(second);
  await second.row('high').click();
  await ear.now(hertzOf).toBe(800);
  await second.search('lo', 'low');
  await second.electron.close();

  writeGame(game, { 1: [beep('new')] });
  expect(await (await open(game)).names()).toEqual(['new']);
});

test('an install that goes away during the launch is named, and another opens', async ({ launch, open, folder }) => {
  const [game, other] = ['game', 'other'].map((name) => writeGame(join(folder, name), { 1: [beep(name)] }));
  await (await open(game)).electron.close();
  const app = await launch();
  rmSync(game, { recursive: true });
  await app.refocus();
  await expect(app.page.getByRole('alert').first()).toContainText(game);
  await app.drop(other);
  await app.lists('other');
  expect(app.errors.splice(0).filter((error) => !error.includes(game))).toEqual([]);
});
