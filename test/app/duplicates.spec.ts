import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';
import { beginExport, filesIn, finishExport } from './files.ts';

test('shows the three kinds of duplicate, and saves them as a report', async ({ app, folder }) => {
  await app.side('Duplicates').click();
  await app.lists('mus_theme1', 'mus_theme2', 'door_open', 'fry_taunt1', 'door_close');
  await expect(app.main).toContainText('The extra copies take 71.5 kB');
  await expect(app.row('door_open')).toContainText('2 × 5.6 kB');
  await app.button(/^Same name/).click();
  await app.lists('door_close', 'door_close');
  await app.button(/^Same audio/).click();
  await expect(app.rows).toHaveCount(2);
  await expect(app.row('alarm_b')).toHaveCount(2);

  await app.answerDialogs(join(folder, 'report.json'));
  await app.button('Save a report').click();
  await app.menuItem('JSON').click();
  await expect(app.toast).toContainText('Saved');
  const report = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  expect(report.aliases.map(({ name }) => name)).toEqual(['alarm.aif', 'alarm_b.aif']);
  expect(report.repeated).toHaveLength(5);
});

test('the grid picks two levels, whose lists are ordinary results', async ({ app, folder }) => {
  await app.side('Duplicates').click();
  await app.button('By level').click();
  await app.button('Level 1 · Test Yard and Level 2 · Pump House share 2 sounds').press('ArrowRight');
  await expect(app.button('Level 1 · Test Yard and Level 19 · Summit share 3 sounds')).toBeFocused();
  await app.lists('door_open', 'mus_theme1', 'mus_theme2');
  await app.button(/^Different/).click();
  await app.lists('door_close', 'door_close');
  await app.button(/^Only in 1 5/).click();
  await app.lists('alarm', 'c01_01_01alpha', 'c01_01_02bravo', 'mus_theme_in', 'mus_theme_out');
  await app.button(/^Only in 19/).click();
  await app.lists('fry_taunt1', 'orphan');
  await beginExport(app, join(folder, 'out'));
  await finishExport(app);
  expect(filesIn(join(folder, 'out'))).toEqual(['fry_taunt1.wav', 'orphan.wav']);

  await app.button('Level 2 · Pump House holds 7 sounds').click();
  await app.lists('alarm_b', 'c02_01_01Alpha', 'drip', 'wind');
  await app.search('w', 'wind', 'c02_01_01Alpha');
});
