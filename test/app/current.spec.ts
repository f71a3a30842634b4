import { join } from 'node:path';
import { expect, INSTALLS, test } from './app.ts';
import { beep, beginExport, filesIn, finishExport, readWav, writeGame } from './files.ts';

test('the current item is carried from page to page, and goes when the search hides it', async ({ app }) => {
  await app.row('wind').click();
  await app.side('Problems').click();
  await app.row('half speed').getByText('half speed').click();
  await app.side('Sounds').click();
  await app.press('Enter');
  await expect(app.selected).toHaveText([/zap44/]);
  await expect(app.player).toContainText('zap44');
  await app.search('wind', 'wind');
  await expect(app.details).toContainText('Nothing selected');
  await expect(app.player).not.toContainText('zap44');
});

test('an ambient that was ended is exported as long as it was heard', async ({ app, folder }) => {
  await app.search('kind:ambient theme', 'mus_theme');
  await app.rows.click();
  await expect(app.player.getByRole('timer')).toHaveText(/0:0[1-9].*loops/s);
  await app.press('e');
  await expect(app.player.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  const [, heard] = /\/ 0:(\S+)/.exec(await app.player.getByRole('timer').innerText());
  await beginExport(app, join(folder, 'out'));
  await finishExport(app);
  const { samples, channels, rate } = readWav(join(folder, 'out', filesIn(join(folder, 'out'))[0]));
  expect(samples.length / channels / rate).toBeCloseTo(Number(heard), 1);
});

test('the seed that the player shows gives the same file when it is typed in', async ({ app, folder }) => {
  await app.search('kind:group steps', 'steps');
  await app.rows.click();
  const seedShown = async () => /seed (\d+)/.exec(await app.player.innerText())?.[1];
  for (let presses = 0; presses < 4; presses++) {
    await expect.poll(seedShown).toBeDefined();
    const before = await seedShown();
    await app.press('Enter');
    await expect.poll(async () => (await seedShown()) ?? before).not.toBe(before);
  }
  const seed = await seedShown();
  await beginExport(app, join(folder, 'out'));
  await finishExport(app);
  await app.page.getByRole('grid').press('Enter');
  await app.menu('export');
  await app.dialog.getByText('More options').click();
  await app.dialog.getByLabel('Seed').fill(seed);
  expect(await finishExport(app)).toContain('1 identical file');
});

test('a cue with nothing random shows no seed, pitch, volume or variations', async ({ app }) => {
  await app.search('kind:group mus_theme_in', 'mus_theme_in');
  await app.rows.click();
  await expect(app.player.locator('.now')).toHaveText(/^\s*mus_theme_in\s*mus_theme_in\s*$/);
  await app.menu('export');
  await expect(app.dialog).toContainText('1 file');
  await expect(app.dialog.getByRole('spinbutton')).toHaveCount(0);
});

test('in the lists of two levels, C compares those two', async ({ open, folder }) => {
  const levels = { 1: [beep('bell', 400)], 2: [beep('bell', 600)], 3: [beep('bell', 800)] };
  const app = await open(writeGame(join(folder, 'game'), levels));
  await app.side('Duplicates').click();
  await app.button('By level').click();
  await app.button('Level 3 and Level 2 differ in 2 sounds').click();
  await app.rows.filter({ has: app.page.getByRole('img', { name: 'level 2' }) }).click();
  await app.press('c');
  await expect(app.page.getByRole('region', { name: 'B', exact: true })).toContainText('level 3');
});

test("with another install's sound as the current item, Export doesn't offer the whole install", async ({ app }) => {
  await app.side('Changes').click();
  await app.answerDialogs(join(INSTALLS, 'mod'));
  await app.button('Choose a folder').click();
  await app.row('lofi').click();
  await expect(app.player).toContainText('lofi');
  await app.menu('export');
  await expect(app.toast).toContainText('“lofi” is not in the open install');
  await expect(app.dialog).toHaveCount(0);

  await app.searchBox.fill('lofi');
  await expect(app.button(/^Added/)).toHaveText(/Added\s*1/);
  await expect(app.button(/^Re-encoded/)).toHaveText(/Re-encoded\s*0/);
});

test('of a collection with sounds and cues, each dialog counts its own kind and names the rest', async ({ app }) => {
  for (const [query, name] of [
    ['wind', 'wind'],
    ['drip', 'drip'],
    ['kind:group steps', 'steps'],
  ]) {
    await app.search(query, name);
    await app.rows.click();
    await app.press('f');
  }
  await app.side('Favourites').click();
  await app.lists('drip', 'wind', 'steps');
  await app.press('ControlOrMeta+a', 'ControlOrMeta+e');
  await expect(app.dialog).toContainText(/leaves out 2 sounds.*1 file/s);
  await app.press('Escape');
  await app.row('wind').click({ modifiers: ['ControlOrMeta'] });
  await app.row('wind').click({ modifiers: ['ControlOrMeta'] });
  await app.press('ControlOrMeta+e');
  await expect(app.dialog).toContainText(/Selection\s*2.*leaves out 1 cue.*2 files/s);
});
