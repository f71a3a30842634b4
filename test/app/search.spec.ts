import { join } from 'node:path';
import { sound, subtitles } from '../fixtures/index.ts';
import { expect, test } from './app.ts';
import { beep, writeGame, writeHugeGame } from './files.ts';

test('searches names and subtitles as you type, and marks the match', async ({ app }) => {
  await expect(app.searchBox).toBeFocused();
  await app.page.keyboard.type('Z');
  await app.lists('zap44');
  await app.press('Backspace');
  await app.page.keyboard.type('door');
  await app.lists('door_close', 'door_close', 'door_open', 'c01_01_01alpha');
  await expect(app.row('The side door is locked').locator('mark')).toHaveText('door');
  await app.page.keyboard.type(' op');
  await app.lists('door_open');
  await expect(app.rows.getByRole('img', { name: 'levels 1, 2, 19' })).toBeVisible();
  await expect(app.rows).toContainText(['0.50 s']);
  await expect(app.tally).toHaveText('1 sound');

  await app.search('wind OR dri? -level:1', 'wind', 'drip');
  await app.search('%');
  await expect(app.main).toContainText('No sound fits “%”');
  await app.main.getByRole('button', { name: 'Clear the search' }).click();
  await expect(app.tally).toHaveText('21 sounds');
});

test('a key straight after typing plays the first match of what was typed', async ({ app }) => {
  for (const [name, key] of [
    ['wind', 'Enter'],
    ['drip', 'ArrowDown'],
  ]) {
    await app.searchBox.evaluate(
      (input, typed) => {
        input.value = typed.name;
        input.dispatchEvent(new Event('input'));
        input.dispatchEvent(new KeyboardEvent('keydown', { key: typed.key, bubbles: true, cancelable: true }));
      },
      { name, key },
    );
    await expect(app.selected).toContainText(name);
    await expect(app.player).toContainText(name);
  }
});

test('a half-typed query is never an error', async ({ app }) => {
  for (const query of [
    '"',
    '-',
    'OR',
    'wind OR',
    'level:',
    'length:>',
    'kind:',
    'is:',
    '*',
    '\\(',
    "'; DROP TABLE x; --",
  ]) {
    await app.searchBox.fill(query);
    await app.search('name:drip', 'drip');
  }
  await app.search('wind level:x', 'wind');
  await expect(app.page.getByRole('search')).toContainText('ignoring level:x');
  await expect(app.toast).toHaveCount(0);
  await app.button('Search Syntax').click();
  await expect(app.dialog).toContainText('length:>2');
});

test('facets count live, and write into the query', async ({ app }) => {
  await app.searchBox.fill('mus');
  await expect(app.side('19 · Summit')).toHaveText(/Summit\s*2$/);
  await app.side('19 · Summit').click();
  await expect(app.searchBox).toHaveValue('mus level:19 ');
  await app.lists('mus_theme1', 'mus_theme2');
  await app.side('Groups').click();
  await expect(app.searchBox).toHaveValue('kind:group mus level:19 ');
  await app.side('19 · Summit').click();
  await app.lists('mus_theme', 'mus_theme_in', 'mus_theme_out');
  await app.search('channels:2 in', 'mus_theme_in');
  await expect(app.side('Stereo')).toHaveAttribute('aria-pressed', 'true');
});

test('sorts by any column, names in natural order, and keeps the selection', async ({ open, folder }) => {
  const app = await open(
    writeGame(join(folder, 'game'), { 1: [beep('a10', 400, 2), beep('a9', 400, 3), beep('B1', 400, 1)] }),
  );
  const header = (name) => app.page.getByRole('columnheader', { name });
  await app.lists('a9', 'a10', 'B1');
  await app.row('a9').click();
  await header('Length').getByRole('button').click();
  await app.lists('B1', 'a10', 'a9');
  await expect(header('Length')).toHaveAttribute('aria-sort', 'ascending');
  await header('Length').getByRole('button').click();
  await app.lists('a9', 'a10', 'B1');
  await header('Name').getByRole('button').click();
  await header('Name').getByRole('button').click();
  await app.lists('B1', 'a10', 'a9');
  await expect(app.selected).toHaveText([/a9/]);
});

test('selects several rows by mouse and by keyboard, and copies them', async ({ app }) => {
  await app.row('step1').click();
  await app.row('step3').click({ modifiers: ['Shift'] });
  await app.row('step2').click({ modifiers: ['ControlOrMeta'] });
  await expect(app.tally).toHaveText('2 of 21 sounds');
  await app.press('ControlOrMeta+c');
  await expect.poll(app.clipboard).toMatch(/^step1\.aif\r?\nstep3\.aif$/);
  await app.row('step3').click();
  await expect(app.selected).toHaveText([/step3/]);
  await app.press('Shift+ArrowDown', 'Shift+ArrowDown');
  await expect(app.selected).toHaveText([/step3/, /step4/, /wind/]);
  await app.press('ControlOrMeta+a');
  await expect(app.tally).toHaveText('21 of 21 sounds');
  await app.row('bravo').click();
  await app.press('ControlOrMeta+Shift+c');
  await expect.poll(app.clipboard).toBe('c01_01_02bravo.aif\tBravo:  Try the console.');
});

test('subtitles that are not ASCII ask for their encoding, with a preview', async ({ launch, open, folder }) => {
  const line = Uint8Array.of(0xcf, 0xf0, 0xe8, 0xe2, 0xe5, 0xf2);
  const app = await open(
    writeGame(join(folder, 'game'), { 0: [subtitles({ '01_01_01': line })], 1: [beep('c01_01_01a'), beep('other')] }),
  );
  await app.button('Choose the encoding').click();
  await app.dialog.getByRole('radio', { name: /Привет/ }).check();
  await app.button('Use for this install').click();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  await app.search('ПРИВ', 'c01_01_01a');
  await expect(app.rows.locator('mark')).toHaveText('Прив');
  await app.electron.close();

  const again = await launch();
  await again.search('привет', 'c01_01_01a');
  await expect(again.page.getByRole('alert')).toHaveCount(0);
});

test('names that look like markup or formulas stay text', async ({ open, folder }) => {
  const name = '=<img src=x onerror=alert(1)>{{1+1}}';
  const app = await open(writeGame(join(folder, 'game'), { 1: [sound(name)] }));
  await app.search('img', name);
  await app.rows.click();
  await expect(app.details.getByRole('heading', { level: 2 })).toHaveText(name);
  await expect(app.page.locator('img')).toHaveCount(0);
  await app.press('ControlOrMeta+c');
  await expect.poll(app.clipboard).toBe(`'${name}`);
});

test('24,000 sounds scroll without a blank row in any frame', async ({ launch, folder }) => {
  const app = await launch(writeHugeGame(join(folder, 'game')));
  await expect(app.tally).toHaveText('24,000 sounds', { timeout: 30_000 });
  const { faults, places } = await app.page.getByRole('grid').evaluate(async (list) => {
    const [faults, places] = [[], new Set()];
    for (let frame = 0; frame < 120 || places.size < 20; frame++) {
      list.scrollTop = frame % 40 < 20 ? (list.scrollTop + 97_003) % list.scrollHeight : list.scrollTop + 333;
      await new Promise(requestAnimationFrame);
      const rows = [...list.querySelectorAll('[role=rowgroup] > *')];
      const [view, first, last] = [list, rows[0], rows.at(-1)].map((element) => element.getBoundingClientRect());
      const isRight = (row) => row.firstElementChild?.textContent.trim() === `s${row.ariaRowIndex - 2}`;
      if (!rows.every(isRight) || first.top > view.top + 28 || last.bottom < view.bottom - 1) faults.push(frame);
      places.add(rows[0].ariaRowIndex);
    }
    return { faults, places: places.size };
  });
  expect(faults).toEqual([]);
  expect(places).toBeGreaterThanOrEqual(20);
  await app.page.getByRole('grid').press('End');
  await expect(app.selected).toContainText('s23999');
  await expect(app.selected).toBeInViewport();
});
