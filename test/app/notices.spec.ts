import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, INSTALLS, test } from './app.ts';
import { beep, writeGame } from './files.ts';

test('a level that becomes unreadable is one problem, with a notice, and its favourites say so', async ({
  open,
  folder,
}) => {
  const game = writeGame(join(folder, 'game'), { 1: [beep('bell')], 2: [beep('horn', 600), beep('pipe', 700)] });
  const app = await open(game);
  await app.row('horn').click();
  await app.press('f');
  await app.side('Favourites').click();
  await app.lists('horn');
  rmSync(join(game, 'GameDataFolder/level2_Final.raw'));
  await app.refocus();
  await expect(app.page.getByRole('alert')).toContainText("level2_Final.dat can't be read");
  await expect(app.details).toContainText("It may be in a file that can't be read");
  await app.button('See why').click();
  await expect(app.rows).toHaveText([/level2_Final\.raw is missing/]);
});

test('a junk file neither replaces the open install nor reopens', async ({ launch, open, folder }) => {
  const app = await open(writeGame(join(folder, 'game'), { 1: [beep('bell')] }));
  writeFileSync(join(folder, 'notes.dat'), 'Remember the milk. '.repeat(20));
  await app.drop(join(folder, 'notes.dat'));
  await expect(app.page.getByRole('alert')).toContainText('notes.dat');
  await app.lists('bell');
  await app.electron.close();
  await (await launch()).lists('bell');
});

test('a recent install that has gone can be removed, from the notice or the welcome screen', async ({
  launch,
  open,
  folder,
}) => {
  const [old, last] = ['old', 'last'].map((name) => writeGame(join(folder, name), { 1: [beep(name)] }));
  const app = await open(old);
  await app.drop(last);
  await app.lists('last');
  rmSync(old, { recursive: true });
  await app.installButton.click();
  await app.menuItem(old).click();
  await app.button('Remove from Recent').click();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  await app.electron.close();

  rmSync(last, { recursive: true });
  const again = await launch();
  await again.button('Remove last from Recent').click();
  await expect(again.page.getByRole('region', { name: 'Recent' })).toHaveCount(0);
});

test('a copy says how many subtitles it took', async ({ app }) => {
  await app.row('wind').click();
  await app.press('ControlOrMeta+Shift+c');
  await expect(app.toast).toHaveText('Copied 1 name.');
  await app.row('bravo').click({ modifiers: ['ControlOrMeta'] });
  await app.press('ControlOrMeta+Shift+c');
  await expect(app.toast).toHaveText('Copied 2 names and 1 subtitle.');
});

test('the report of changes holds the rows on show, in short figures, and names both installs', async ({
  app,
  folder,
}) => {
  await app.side('Changes').click();
  await app.answerDialogs(join(INSTALLS, 'mac'));
  await app.button('Choose a folder').click();
  await app.button(/^Re-encoded/).click();
  await app.searchBox.fill('step');
  await expect(app.rows).toHaveCount(4);
  await app.answerDialogs(join(folder, 'diff.csv'));
  await app.button('Save a report').click();
  await app.menuItem('CSV').click();
  await expect(app.toast).toContainText('Saved');
  const [, ...lines] = readFileSync(join(folder, 'diff.csv'), 'utf8').trim().split('\r\n');
  expect(lines).toEqual(Array(4).fill(expect.stringMatching(/^re-encoded,sound,step.*retail.*,.*mac/)));
  expect(lines.join()).not.toMatch(/\.\d{7}/);
});

test('a deleted collection is put back into one that has taken its name, and Favourites is taken', async ({ app }) => {
  async function create(name) {
    await app.selected.click({ button: 'right' });
    await app.menuItem('New Collection').click();
    await app.dialog.getByRole('textbox').fill(name);
    await app.press('Enter');
  }
  await app.row('door_open').click();
  await create('Doors');
  await app.button('Rename or delete Doors').click();
  await app.menuItem('Delete').click();
  await app.toast.getByRole('button', { name: 'Dismiss' }).click();
  await app.row('wind').click();
  await create('doors');
  await expect(app.dialog).toHaveCount(0);
  await app.press('ControlOrMeta+z');
  await expect(app.side('doors')).toHaveText(/doors\s*2/);
  await create('favourites');
  await expect(app.dialog.getByRole('alert')).toContainText('already');
});

test('a command of the menu bar says why it has failed', async ({ app, folder }) => {
  writeFileSync(join(folder, 'bad.wav'), 'not audio');
  await app.answerDialogs(join(folder, 'bad.wav'));
  await app.menu('identify');
  await expect(app.toast).toContainText("bad.wav can't be read");
  expect(app.errors.splice(0)).toHaveLength(1);
});
