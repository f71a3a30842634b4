import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, SAMPLE, test } from './app.ts';
import { beep, beginExport, finishExport, writeGame } from './files.ts';

test('favourites are added, removed one after another and put back', async ({ app }) => {
  await app.row('step1').click();
  await app.row('step3').click({ modifiers: ['Shift'] });
  await app.press('f');
  await expect(app.rows.getByRole('img', { name: 'favourite' })).toHaveCount(3);
  await app.side('Favourites').click();
  await app.lists('step1', 'step2', 'step3');
  await app.row('step2').click();
  await app.press('Delete');
  await app.lists('step1', 'step3');
  await expect(app.selected).toHaveText([/step3/]);
  await app.press('Delete');
  await app.lists('step1');
  await app.toast.getByRole('button', { name: 'Undo' }).click();
  await app.lists('step1', 'step3');
  await app.press('ControlOrMeta+z');
  await app.lists('step1', 'step2', 'step3');
});

test('a collection is made, filled, renamed, deleted and put back', async ({ app }) => {
  await app.row('drip').click({ button: 'right' });
  await app.menuItem('New Collection').click();
  await app.dialog.getByRole('textbox').fill('Cave "wet" *');
  await app.press('Enter');
  await app.row('wind').click({ button: 'right' });
  await app.menuItem('Cave').click();
  await app.side('Cave').click();
  await app.lists('drip', 'wind');

  await app.side('Cave').click({ button: 'right' });
  await app.menuItem('Rename').click();
  await app.dialog.getByRole('textbox').fill('Grotto');
  await app.press('Enter');
  await expect(app.searchBox).toHaveValue('collection:Grotto ');
  await app.lists('drip', 'wind');

  await app.button('New collection').click();
  await app.dialog.getByRole('textbox').fill('grotto');
  await app.press('Enter');
  await expect(app.dialog.getByRole('alert')).toContainText('already a collection');
  await app.press('Escape');

  await app.side('Grotto').click({ button: 'right' });
  await app.menuItem('Delete').click();
  await expect(app.side('Grotto')).toHaveCount(0);
  await app.toast.getByRole('button', { name: 'Undo' }).click();
  await app.side('Grotto').click();
  await app.lists('drip', 'wind');
});

test('entries outlive the index and a move, and stay listed when their sounds change or go', async ({
  open,
  folder,
}) => {
  const game = writeGame(join(folder, 'game'), { 1: [beep('edited'), beep('gone', 500), beep('same', 600)] });
  const first = await open(game);
  await first.page.getByRole('grid').press('ControlOrMeta+a');
  await first.press('f');
  await expect(first.side('Favourites')).toContainText('3');
  await first.electron.close();

  rmSync(join(folder, 'home/index'), { recursive: true });
  renameSync(game, join(folder, 'moved'));
  const app = await open(writeGame(join(folder, 'moved'), { 1: [beep('same', 600), beep('edited', 900)] }));
  await app.side('Favourites').click();
  await expect(app.rows).toHaveCount(3);
  await expect(app.row('same').getByRole('img', { name: 'favourite' })).toBeVisible();
  await expect(app.row('edited')).toContainText('changed');
  await expect(app.row('gone')).toContainText('not in this install');
  await app.row('gone').click();
  await app.details.getByRole('button', { name: 'Remove' }).click();
  await expect(app.row('gone')).toHaveCount(0);
  await app.row('edited').click();
  await app.button('Show the present sound').click();
  await expect(app.rows).toHaveText([/edited\s*0\.25 s/]);
});

for (const [kind, cause, write] of [
  ['newer', 'a newer version', (path) => new Sqlite(path).exec('PRAGMA user_version = 999').close()],
  ['damaged', 'it is damaged', (path) => writeFileSync(path, 'not a database '.repeat(100))],
]) {
  test(`a ${kind} store is left untouched, with a message`, async ({ open, folder }) => {
    const store = join(folder, 'home/user.sqlite');
    mkdirSync(join(folder, 'home'));
    write(store);
    const before = readFileSync(store);
    const app = await open(SAMPLE);
    await expect(app.page.getByRole('alert')).toContainText(cause);
    await app.row('wind').click();
    await app.press('f');
    await expect(app.toast).toContainText(cause);
    expect(app.errors.splice(0)).toHaveLength(1);
    await app.electron.close();
    expect(readFileSync(store)).toEqual(before);
  });
}

test('the window, columns, theme, volume and export choices are remembered, and overwriting is not', async ({
  app,
  launch,
  folder,
}) => {
  const header = ({ page }, name) => page.getByRole('columnheader', { name });
  const widthOf = async (which) => (await header(which, 'Length').boundingBox()).width;
  const sizeOf = ({ electron }) => electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());
  await app.resize(1200, 700);
  await app.menu('themeDark');
  await header(app, 'Name').click({ button: 'right' });
  await app.menuItem('Waveform').click();
  await expect(header(app, 'Waveform')).toHaveCount(0);
  const width = await widthOf(app);
  await header(app, 'Length').getByRole('button').press('Shift+ArrowRight');
  await expect.poll(() => widthOf(app)).toBe(width + 12);
  await beginExport(app, join(folder, 'out'));
  await app.dialog.getByText('More options').click();
  await app.button('By group').click();
  await app.dialog.getByRole('checkbox', { name: 'Replace' }).check();
  await finishExport(app);
  const size = await sizeOf(app);
  await app.page.getByRole('slider', { name: 'Volume' }).fill('0.3');
  await app.electron.close();

  const again = await launch();
  await expect(again.page.getByRole('slider', { name: 'Volume' })).toHaveValue('0.3');
  await expect(again.page.locator('html')).toHaveCSS('color-scheme', 'dark');
  expect(await sizeOf(again)).toEqual(size);
  expect(await widthOf(again)).toBe(width + 12);
  await expect(header(again, 'Waveform')).toHaveCount(0);
  await again.menu('export');
  await expect(again.dialog).toContainText(join(folder, 'out'));
  await again.dialog.getByText('More options').click();
  await expect(again.button('By group')).toHaveAttribute('aria-pressed', 'true');
  await expect(again.dialog.getByRole('checkbox', { name: 'Replace' })).not.toBeChecked();
});
