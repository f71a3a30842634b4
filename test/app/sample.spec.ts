import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';

test('the sample opens on a spoken line, and each suggestion leads to its feature', async ({ open, folder }) => {
  const app = await open('--sample');
  const suggestion = (name) => app.page.getByRole('region', { name: 'Things to try' }).getByRole('button', { name });
  await expect(app.selected).toContainText('c01_01_01alpha');
  await expect(app.player.getByRole('button', { name: 'Play', exact: true })).toBeEnabled();

  await suggestion('Music').click();
  await expect(app.player.getByRole('group', { name: 'Timeline' })).toContainText('mus_theme_in');
  await expect(app.main).toContainText('Press E to hear the ending');
  await suggestion('A scene').click();
  await expect(app.button('Play the scene')).toBeEnabled();
  await suggestion('Who plays it').click();
  await expect(app.details).toContainText(/pan_hit1.*Played by/s);
  await suggestion('Identify a clip').click();
  await expect(app.row('fry_taunt1')).toBeVisible({ timeout: 30_000 });

  mkdirSync(join(folder, 'mod'));
  await app.answerDialogs(join(folder, 'mod'));
  await suggestion('Replace a sound').click();
  await expect(app.side('Mod')).toHaveText(/Mod\s*1/, { timeout: 30_000 });
  await expect(app.selected).toContainText('door_open');
});

test('only the sample has suggestions, and once hidden they stay so', async ({ app, launch }) => {
  const bar = ({ page }) => page.getByRole('region', { name: 'Things to try' });
  await expect(bar(app)).toHaveCount(0);
  await expect(app.selected).toHaveCount(0);
  await app.menu('openSample');
  await app.button('Hide these suggestions').click();
  await app.electron.close();
  const again = await launch();
  await expect(again.selected).toContainText('c01_01_01alpha');
  await expect(bar(again)).toHaveCount(0);
});
