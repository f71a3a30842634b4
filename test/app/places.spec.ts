import { join } from 'node:path';
import { group, levelTitle } from '../fixtures/index.ts';
import { expect, test } from './app.ts';
import { beep, writeGame } from './files.ts';

const LEVELS = [1, 2, 3, 4, 6, 8, 9, 10, 11, 12, 13, 14, 18, 19];

/** As many levels as the game has, with titles as long. */
function writeWholeGame(folder) {
  const titles = LEVELS.map((level) => levelTitle(level, 'Atmospheric Conversion Center (exterior)'));
  const sounds = (level) => Array.from({ length: 20 }, (_, i) => beep(`s${level}_${i}`, 300 + i, i ? 0.01 : 2));
  const levels = Object.fromEntries(LEVELS.map((level) => [level, sounds(level)]));
  return writeGame(join(folder, 'Oni, with a mod of a very long name'), {
    0: [...titles, group('s1_0'), beep('everywhere')],
    ...levels,
  });
}

async function makeCollection(app, sound, name) {
  await app.row(sound).click({ button: 'right' });
  await app.menuItem('New Collection').click();
  await app.dialog.getByRole('textbox').fill(name);
  await app.press('Enter');
}

test('the smallest window shows every place, the filters and the numbered levels', async ({ open, folder }) => {
  const app = await open(writeWholeGame(folder));
  await app.resize(960, 600);
  for (const place of await app.page.locator('nav .places button').all())
    await expect(place).toBeInViewport({ ratio: 1 });
  await expect(app.side('Under 1 s')).toBeInViewport();
  await expect(app.page.getByRole('columnheader', { name: 'Levels' }).locator('.numbers > *')).toHaveText(
    [0, ...LEVELS].map(String),
  );
  await app.page.getByRole('grid').press('ControlOrMeta+a');
  await expect(app.tally).toHaveText('281 of 281 sounds');
  expect(await app.tally.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await expect(app.button('Details Panel')).toBeInViewport({ ratio: 1 });
  await app.side('Level$').click();
  await app.side('3 · Atmospheric').click();
  await expect(app.side('4 · Atmospheric')).toHaveText(/20$/);
  await app.side('Level$').click();
  await expect(app.side('4 · Atmospheric')).toHaveCount(0);
  await expect(app.side('3 · Atmospheric')).toHaveAttribute('aria-pressed', 'true');
});

test('Back returns to the same scroll position, and leaves the keys with the list', async ({ open, folder }) => {
  const app = await open(writeWholeGame(folder));
  const list = app.page.getByRole('grid');
  await list.evaluate((element) => element.scrollTo({ top: 3000 }));
  await expect(app.rows.first()).toHaveAttribute('aria-rowindex', '109');
  for (const place of ['Groups', 'Problems']) {
    await app.side(place).click();
    await expect(app.rows.first()).toHaveAttribute('aria-rowindex', '2');
    await app.button('Back').press('Enter');
    await expect(app.rows.first()).toHaveAttribute('aria-rowindex', '109');
    await expect(list).toBeFocused();
  }
});

test('the list is a few Tabs from the search box', async ({ app }) => {
  await app.press('Tab', 'Tab', 'Tab', 'Tab');
  await expect(app.page.getByRole('grid')).toBeFocused();
});

test('searching and clearing stay within a kind, where a ticked filter can be unticked', async ({ app }) => {
  await app.side('Under 1 s').click();
  await app.side('Ambients').click();
  await app.side('Under 1 s').click();
  await expect(app.searchBox).toHaveValue('kind:ambient ');
  for (const word of ['lost', 'theme']) {
    await app.press('ControlOrMeta+f');
    await expect(app.searchBox).toBeFocused();
    await app.page.keyboard.type(word);
    await app.lists(`mus_${word}`);
    await app.page.getByRole('grid').focus();
  }
  await app.button('Clear the search').click();
  await expect(app.searchBox).toHaveValue('kind:ambient ');
});

test('a search that finds nothing offers the kinds in which it does', async ({ app }) => {
  await app.search('mus_lost');
  await app.button('Show 1 ambient').click();
  await app.lists('mus_lost');
});

test('Delete in a collection removes from that one, even among its favourites', async ({ app }) => {
  await makeCollection(app, 'drip', 'Cave');
  await app.row('drip').click({ button: 'right' });
  await app.menuItem('Cave').click();
  await expect(app.toast).toHaveText('1 sound was already in Cave.');
  await app.press('f');
  await app.search('collection:Cave is:favourite', 'drip');
  await app.page.getByRole('grid').press('Delete');
  await expect(app.toast).toContainText('Removed 1 sound from Cave');
  await expect(app.side('Favourites')).toContainText('1');
});

test('a collection is renamed by its own button, also in the history', async ({ app }) => {
  await makeCollection(app, 'drip', 'Cave');
  await app.side('Cave').click();
  await app.side('Sounds').click();
  await app.button('Rename or delete Cave').press('Enter');
  await app.menuItem('Rename').click();
  await app.dialog.getByRole('textbox').fill('Grotto');
  await app.press('Enter');
  await expect(app.page.getByRole('grid')).toBeFocused();
  await app.press('Alt+ArrowLeft');
  await app.lists('drip');
  await expect(app.side('Grotto')).toHaveAttribute('aria-current', 'true');
});
