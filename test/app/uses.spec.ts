import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, INSTALLS, SAMPLE, test } from './app.ts';
import { dragOut } from './drag.ts';
import { filesIn, finishExport } from './files.ts';

const USES = join(INSTALLS, 'uses-windows');

test('from plain words to who plays a sound, and on to all that this user plays', async ({ open, folder }) => {
  const app = await open(USES);
  await app.searchBox.fill("kind:impulse warden's death");
  await app.button('Show 1 impulse by who plays it').click();
  await expect(app.searchBox).toHaveValue(/used-by:warden used-by:death/);
  await app.rows.click();
  const characters = app.details.getByRole('group', { name: 'Characters' }).getByRole('button');
  await expect(characters).toHaveText(['pilot_plain: death', 'warden_tall: death']);

  await characters.first().click();
  await expect(app.rows).toHaveText([/^light hurt/, /^death/, /^taunt/]);
  await expect(app.selected).toContainText('death');
  await app.selected.click({ button: 'right' });
  await app.menuItem('Favourite').click();
  await expect(app.side('Favourites')).toContainText('1');
  await app.answerDialogs(join(folder, 'out'));
  await app.button('Export these').click();
  await app.button('Change…').click();
  await finishExport(app);
  expect(filesIn(join(folder, 'out'))).toEqual(['yelp.wav']);

  await app.button('All who play sounds').click();
  await app.button('Materials').click();
  await expect(app.rows).toHaveText([/Cloth/, /Moss/, /Tin/]);
  await app.row('Tin').getByRole('gridcell').last().click();
  await expect(app.rows.first()).toContainText('Stride_Fast on Tin');
});

test('the sidebar narrows by category, and to what nothing names', async ({ open }) => {
  const app = await open(USES);
  await app.side('Music').click();
  await expect(app.rows).toHaveText([/brook/]);
  await app.side('Music').click();
  await app.side('Not named').click();
  await expect(app.rows).toHaveText([/chime/]);
  await app.rows.click();
  await expect(app.details).toContainText("Not named in the game's data");
});

test('a scene plays through with its line lit, whatever the search hid', async ({ app }) => {
  await app.side('Transcript').click();
  await app.searchBox.fill('console');
  await expect(app.rows).toHaveText([/Bravo\s*Try the console/]);
  await app.page.evaluate(() => {
    window.lit = new Set();
    const note = () => window.lit.add(document.querySelector('[aria-selected=true] b')?.textContent);
    new MutationObserver(note).observe(document.body, { attributes: true, childList: true, subtree: true });
  });
  await app.button('Play the scene').click();
  await expect(app.selected).toContainText('Bravo');
  await expect(app.button('Play the scene')).toBeVisible();
  expect(await app.page.evaluate(() => [...window.lit].filter(Boolean))).toEqual(['Alpha', 'Bravo']);

  await app.button('Play the scene').click();
  await app.button('Stop the scene').click();
  await expect(app.button('Play the scene')).toBeVisible();
});

test('the selected line stays selected when its script is edited', async ({ open, folder }) => {
  const game = join(folder, 'game');
  cpSync(SAMPLE, game, { recursive: true });
  const app = await open(game);
  await app.side('Transcript').click();
  await app.row('Bravo').click();
  const script = join(game, 'GameDataFolder/IGMD/EnvWarehouse/main.bsl');
  writeFileSync(script, `func first { sound_dialog_play fry_taunt }\n${readFileSync(script, 'utf8')}`);
  await app.refocus();
  await expect(app.rows.first()).toContainText('Fury');
  await expect(app.selected).toContainText('Bravo');
});

test('a transcript is copied as text, saved as CSV, and exported as numbered audio', async ({ app, folder }) => {
  await app.side('Transcript').click();
  await app.row('Bravo').click({ button: 'right' });
  await app.menuItem('Copy the Scene as Text').click();
  await expect
    .poll(app.clipboard)
    .toMatch(/main \(EnvWarehouse\/main.bsl\)\n {2}\[Music: mus_theme\]\n {2}Alpha: .*\n {2}Bravo: .*$/);

  await app.answerDialogs(join(folder, 'lines.csv'));
  await app.button('Save a report').click();
  await app.menuItem('Save as CSV').click();
  await expect(app.toast.last()).toContainText('Saved');
  expect(readFileSync(join(folder, 'lines.csv'), 'utf8')).toContain('main,6,c01_01_02bravo,c01_01_02bravo.aif,Bravo,');

  await app.answerDialogs(join(folder, 'out'));
  await app.button("Export the scene's audio").click();
  await app.button('Change…').click();
  await finishExport(app);
  expect(filesIn(join(folder, 'out'))).toEqual([
    'level1/main/01_c01_01_01alpha.wav',
    'level1/main/02_c01_01_02bravo.wav',
  ]);
});

test('the lines that a search of the transcript finds are exported, reported and dragged', async ({ app, folder }) => {
  await app.side('Transcript').click();
  await app.searchBox.fill('alpha');
  await expect(app.rows).toHaveCount(2);
  await app.answerDialogs(join(folder, 'out'));
  await app.menu('export');
  await app.button('Change…').click();
  await finishExport(app);
  expect(filesIn(join(folder, 'out'))).toEqual(['c01_01_01alpha.wav', 'c02_01_01Alpha.wav']);

  await app.answerDialogs(join(folder, 'lines.json'));
  await app.button('Save a report').click();
  await app.menuItem('Save as JSON').click();
  await expect(app.toast.last()).toContainText('Saved');
  expect(JSON.parse(readFileSync(join(folder, 'lines.json'), 'utf8'))).toHaveLength(2);
  expect(await dragOut(app, app.row('Power is back'))).toEqual([expect.stringContaining('c02_01_01Alpha.')]);
});
