import { expect, test } from './app.ts';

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
  await app.button('main, line 10 (stop)').click();
  await expect(app.selected).toHaveText(/line 10 \(stop\)\s*mus_theme_in/);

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

test('going back within a page shows the row that was selected there', async ({ app }) => {
  await app.side('Transcript').click();
  await app.row('Alpha').first().click();
  await app.side('Transcript').click();
  await app.row('Music').click();
  await app.button('Back').click();
  await shows(app, 'sound', 'c01_01_01alpha');
  await app.button('Forward').click();
  await shows(app, 'ambient', 'mus_theme');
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
  await expect(app.rows).toHaveText([/line 9\s*nowhere\s*missing/]);
});
