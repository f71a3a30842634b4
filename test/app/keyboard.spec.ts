import { expect, test } from './app.ts';

test('the native menu carries out its commands, but not behind a dialog', async ({ launch }) => {
  const app = await launch();
  await expect(app.button('Try the sample')).toBeVisible();
  const titles = await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));
  expect(titles).toEqual(expect.arrayContaining(['&File', '&Edit', '&Play', '&View', '&Help']));
  await app.menu('export');
  await app.menu('openSample');
  await app.indexed();
  await app.menu('about');
  await expect(app.dialog).toContainText(/Oni Sounds \d+\.\d+/);
  await app.menu('selectAll');
  await app.button('Close').click();
  await app.menu('inspector');
  await expect(app.details).toHaveCount(0);
  await expect(app.tally).toHaveText(/^\d+ sounds$/);
});

test("a row's menu opens by keyboard, and menus and dialogs give the focus back", async ({ app }) => {
  const list = app.page.getByRole('grid');
  await app.search('step', 'step1', 'step2', 'step3', 'step4');
  await app.press('Enter', 'ArrowDown', 'Shift+F10');
  await expect(app.menuItem('Copy Names').first()).toBeVisible();
  await app.press('End');
  await expect(app.menuItem('New Collection')).toBeFocused();
  await app.press('ArrowUp');
  await expect(app.menuItem('Favourite')).toBeFocused();
  await app.press('Enter');
  await expect(app.row('step2').getByRole('img', { name: 'favourite' })).toBeVisible();
  await expect(list).toBeFocused();

  await app.press('ContextMenu');
  await expect(app.page.getByRole('menu')).toBeVisible();
  await app.press('Escape');
  await expect(list).toBeFocused();
  await app.press('F1');
  await expect(app.dialog).toContainText('Play or Pause');
  await app.press('Escape');
  await expect(list).toBeFocused();

  await app.press('ControlOrMeta+f');
  await app.page.keyboard.type('wind l');
  await expect(app.searchBox).toHaveValue('wind l');
  await expect(app.button('Loop')).toHaveAttribute('aria-pressed', 'false');
});

test('Tab reaches every control, and each shows the focus', async ({ app }) => {
  await app.row('door_close').first().click();
  await expect(app.button('Compare side by side')).toBeVisible();
  await app.press('Escape');
  const controls = await app.page.locator('button:enabled, input, select, [tabindex="0"]').count();
  const stops = await app.page.evaluateHandle(() => new Map());
  for (let i = 0; i < controls + 2; i++) {
    await app.press('Tab');
    await stops.evaluate((seen) => {
      const element = document.activeElement;
      // The search box shows it on its frame, and the list on its current row.
      const shown = [element, element.closest('[role=search]'), element.querySelector('.cursor')].some((part) => {
        const { outlineStyle = 'none', boxShadow = 'none' } = part ? getComputedStyle(part) : {};
        return outlineStyle !== 'none' || boxShadow !== 'none';
      });
      if (element !== document.body) seen.set(element, shown ? null : element.outerHTML.slice(0, 120));
    });
  }
  const unseen = await stops.evaluate((seen) => [...seen.values()]);
  expect(unseen).toEqual(Array(controls).fill(null));
});

test('a link followed by keyboard leaves the keys with the list', async ({ app }) => {
  await app.row('step1').click();
  await app.button('steps group').press('Enter');
  await expect(app.selected).toContainText('steps');
  await expect(app.page.getByRole('grid')).toBeFocused();
});

test('shortcuts work on a layout without Latin letters', async ({ app }) => {
  await app.row('wind').click();
  await app.page.getByRole('grid').dispatchEvent('keydown', { key: 'а', code: 'KeyF', bubbles: true });
  await expect(app.side('Favourites')).toContainText('1');
});
