import { join } from 'node:path';
import { expect, test } from './app.ts';
import { beginExport, filesIn, finishExport } from './files.ts';

const shows = (app, kind, name) => expect(app.details).toHaveText(new RegExp(`^\\s*${kind}\\s*${name}`));

test('follows links from a sound to its script line, and back and forward again', async ({ app }) => {
  await app.search('theme_in', 'mus_theme_in');
  await app.rows.click();
  await app.button('mus_theme_in group').click();
  await shows(app, 'group', 'mus_theme_in');
  await app.button('mus_theme ambient').click();
  await shows(app, 'ambient', 'mus_theme');
  await app.button('Copy the command').click();
  await expect.poll(app.clipboard).toBe('sound_music_start mus_theme 1.0');
  await app.button('main.bsl:10').click();
  await expect(app.selected).toHaveText(/10\s*music_stop\s*mus_theme/);

  await app.press('Alt+ArrowLeft', 'Alt+ArrowLeft');
  await shows(app, 'group', 'mus_theme_in');
  await app.button('Back').click();
  await shows(app, 'sound', 'mus_theme_in');
  await expect(app.searchBox).toHaveValue('theme_in');
  await expect(app.button('Back')).toBeDisabled();
  await app.button('Forward').click();
  await app.button('mus_theme_in sound').click();
  await expect(app.selected).toHaveText([/mus_theme_in\s*1\.00 s/]);
  await expect(app.button('Forward')).toBeDisabled();
});

test("a group's permutations show their odds, volume and pitch", async ({ app }) => {
  await app.search('kind:group steps', 'steps');
  await app.rows.click();
  await expect(app.details.getByRole('region', { name: 'Permutations' }).getByRole('listitem')).toHaveText(
    [1, 2, 3, 4].map((n) => new RegExp(`step${n}\\s*${n}0%\\s*volume 0.8–1 · pitch 0.9–1.1`)),
  );
});

test('lists the sound calls of scripts, and exports the cue that one names', async ({ app, folder }) => {
  await app.side('Scripts').click();
  await expect(app.rows).toHaveText([/mus_theme/, /alpha/, /bravo/, /door_open/, /nowhere\s*missing/, /mus_theme/]);
  await app.searchBox.fill('impulse');
  await expect(app.rows).toHaveCount(1);
  await app.press('ArrowDown');
  await shows(app, 'impulse', 'door_open');
  await app.rows.click({ button: 'right' });
  await app.menuItem('Copy File and Line').click();
  await expect.poll(app.clipboard).toBe('IGMD/EnvWarehouse/main.bsl:8');

  await beginExport(app, join(folder, 'out'));
  await finishExport(app);
  expect(filesIn(join(folder, 'out'))).toEqual([expect.stringMatching(/^door_open\.imp\.seed\d+\.wav$/)]);
  await app.rows.getByRole('button').click();
  await expect(app.side('Impulses')).toHaveAttribute('aria-current', 'true');
  await expect(app.selected).toContainText('door_open');
});

test('going back within a page shows the row that was selected there', async ({ app }) => {
  await app.side('Scripts').click();
  await app.row('alpha').getByText('main.bsl').click();
  await app.side('Scripts').click();
  await app.row('door_open').getByText('main.bsl').click();
  await app.button('Back').click();
  await shows(app, 'ambient', 'c01_01_01alpha');
  await app.button('Forward').click();
  await shows(app, 'impulse', 'door_open');
});

test('Problems lists the findings by severity, each with its effect and a link', async ({ app }) => {
  await app.side('Problems').click();
  await expect(app.rows).toHaveText([
    /not_there/,
    /no_such_group/,
    /nowhere/,
    /stereo_hit/,
    /2 channels/,
    /half speed/,
    /orphan/,
  ]);
  await app.button('Warnings').click();
  await expect(app.rows).toHaveCount(2);
  await app.button('zap44.aif').click();
  await expect(app.selected).toContainText('0.30 s');
  await app.button('Back').click();
  await app.button(/^Errors/).click();
  await app.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(app.selected).toHaveText(/9\s*ambient_start\s*nowhere/);
});
