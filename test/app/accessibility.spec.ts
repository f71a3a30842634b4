import { join } from 'node:path';
import axe from 'axe-core';
import { group, subtitles } from '../fixtures/index.ts';
import { expect, SAMPLE, test } from './app.ts';
import { beep, writeGame } from './files.ts';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'best-practice'];

async function violationsOf(page) {
  return page.evaluate(async (tags) => {
    for (const animation of document.getAnimations()) animation.cancel();
    // A pop-up menu belongs in no landmark.
    const rules = { region: { enabled: !document.querySelector('[role=menu]') } };
    const { violations } = await window.axe.run({ runOnly: tags, rules, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 150)} ${failureSummary}`),
    );
  }, TAGS);
}

for (const theme of ['Dark', 'Light']) {
  test(`axe finds nothing in any view or dialog: ${theme}`, async ({ launch, folder }) => {
    test.slow();
    const app = await launch();
    const { page } = app;
    async function check(view, shows) {
      await expect(page.getByText(shows).first()).toBeVisible();
      expect.soft(await violationsOf(page), view).toEqual([]);
    }
    async function checkDialog(view, shows) {
      await check(view, shows);
      await app.press('Escape');
      await expect(app.dialog).toHaveCount(0);
    }
    await expect(app.button('Try the sample')).toBeVisible();
    await page.evaluate(axe.source);
    await app.menu(`theme${theme}`);
    await expect(page.locator('html')).toHaveCSS('color-scheme', theme.toLowerCase());
    await app.answerDialogs(join(folder, 'home'));
    await app.button('Open a folder').click();
    await check('welcome', 'No Oni data');

    await app.answerDialogs(SAMPLE);
    await app.button('Open a folder').click();
    await app.indexed();
    await app.button('Play on Selection').click();
    await app.searchBox.fill('door');
    await app.row('door_close').first().click();
    await app.press('f');
    await app.sweep(0.2, 0.6);
    await check('sounds', 'Same name, other audio');
    await app.selected.click({ button: 'right' });
    await check('menu', 'New Collection…');
    await app.menuItem('New Collection').click();
    await checkDialog('name', 'Create');
    await app.menu('export');
    await app.answerDialogs(join(folder, 'out'));
    await app.button('Change…').click();
    await check('export', /1 file,/);
    await app.dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await checkDialog('summary', 'Wrote 1 file');
    await app.press('c');
    await check('compare', 'Different recordings');
    await app.button('Change B').click();
    await checkDialog('choose', 'zap44');

    await app.searchBox.fill('kind:group alarm');
    await app.row('missing').click();
    await check('group', 'Permutations');
    await app.searchBox.fill('kind:ambient');
    await app.row('mus_theme_in').click();
    await check('ambient', 'plays after a stop');
    await app.menu('export');
    await checkDialog('render', 'Variations');
    await app.searchBox.fill('zzz level:x');
    await check('no results', 'Nothing matches');

    await app.searchBox.fill('');
    await app.side('Duplicates').click();
    await app.button('By level').click();
    await check('levels', 'Only in 2');
    for (const [view, shows] of Object.entries({
      'Played by': 'main.bsl',
      Transcript: 'Try the console',
      Duplicates: 'The extra copies take',
      Problems: 'half speed',
      Changes: 'See what a mod',
    })) {
      await app.side(view).click();
      await check(view, shows);
    }
    const other = writeGame(join(folder, 'other'), {
      0: [group('alarm'), subtitles({ wind: 'Café' })],
      1: [beep('wind'), beep('new')],
    });
    await app.answerDialogs(other);
    await app.button('Choose a folder').click();
    await app.row('changed').filter({ hasText: 'alarm' }).click();
    await check('changes', 'group alarm');

    await app.drop(other);
    await check('notice', 'Choose the encoding…');
    for (const [command, shows] of Object.entries({
      encoding: 'Café',
      shortcuts: 'Range and zoom',
      syntax: 'wind OR drip',
      about: 'MIT licence',
    })) {
      await app.menu(command);
      await checkDialog(command, shows);
    }
  });
}
