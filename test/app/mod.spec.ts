import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pcmWav, tone } from '../fixtures/index.ts';
import { expect, INSTALLS, SAMPLE, test } from './app.ts';
import { dragOut } from './drag.ts';
import { filesIn } from './files.ts';

function writeTone(path, hertz, options = {}) {
  writeFileSync(path, pcmWav(tone(hertz, { rate: 48_000, ...options }), { rate: 48_000 }));
  return path;
}

async function openProject(app, folder) {
  const project = join(folder, 'Gate');
  mkdirSync(project, { recursive: true });
  await app.answerDialogs(project);
  await app.menu('openMod');
  await expect(app.button('Build…')).toBeVisible();
  return project;
}

test('a sound is replaced, matched, compared, built and undone', async ({ app, folder }) => {
  const project = await openProject(app, folder);
  await app.side('Sounds').click();
  await app.search('fry_taunt1', 'fry_taunt1');
  await app.row('fry_taunt1').click({ button: 'right' });
  await app.answerDialogs(writeTone(join(folder, 'take.wav'), 700, { seconds: 2, level: 0.02 }));
  await app.menuItem('Replace with a File').click();
  await expect(app.selected).toContainText(/replaced.*2\.00 s/);
  await expect(app.details).toContainText('Group fry_taunt has pitch 1.14');
  expect(filesIn(project)).toEqual(['fry_taunt1.wav']);

  await app.button('Match loudness').click();
  await expect(app.toast).toContainText('is as loud as the original');
  const { gain } = JSON.parse(readFileSync(join(project, 'mod.json'), 'utf8'));
  await expect(app.page.getByLabel('Gain in decibels')).toHaveValue(String(gain['fry_taunt1.aif']));

  await app.details.getByRole('button', { name: 'Compare', exact: true }).click();
  await expect(app.main).toContainText(/retail, levels 2, 19.*retail with Gate, level 0/s);

  await app.menu('buildMod');
  await app.page.getByLabel('Number').fill('60410');
  await app.dialog.getByRole('button', { name: 'Build' }).click();
  await expect(app.dialog).toContainText('Built 60410Gate with 1 sound');
  expect(filesIn(join(folder, '60410Gate/oni'))).toHaveLength(2);
  await app.button('Done').click();

  await app.side('Mod').click();
  await app.lists('fry_taunt1');
  for (const undone of ['name, number', 'With a gain', 'Replaced']) {
    await app.menu('undo');
    await expect(app.toast).toContainText(new RegExp(`Undone.*${undone}`));
  }
  await expect(app.main).toContainText('No sound is replaced');
  expect(existsSync(join(project, 'mod.json'))).toBe(false);
});

test('saves from another program are followed, and the project is there at the next start', async ({
  open,
  folder,
}) => {
  const app = await open(SAMPLE);
  const project = await openProject(app, folder);
  const stray = writeTone(join(project, 'wimd.wav'), 300, { seconds: 1 });
  await expect(app.main).toContainText('The nearest is wind.aif');
  await app.button('Build…').click();
  await expect(app.dialog.getByRole('button', { name: 'Build' })).toBeDisabled();
  await app.press('Escape');

  renameSync(stray, join(project, 'wind.wav'));
  await app.row('wind').click();
  await app.details.getByRole('button', { name: 'Compare', exact: true }).click();
  // Saved twice as editors do it, through a second file.
  for (const seconds of [3, 4]) {
    renameSync(writeTone(join(project, 'wind.tmp'), 300, { seconds }), join(project, 'wind.wav'));
    await expect(app.main).toContainText(`${seconds}.00 s`);
  }
  await app.electron.close();

  const again = await open(SAMPLE);
  await again.search('wind', 'wind');
  await expect(again.row('wind')).toContainText(/replaced.*4\.00 s/);
  rmSync(join(project, 'wind.wav'));
  await expect(again.row('wind')).toContainText('1.20 s');
});

test('a group gets a variation, and a new line gets its cues', async ({ app, folder }) => {
  const project = await openProject(app, folder);
  await app.answerDialogs(writeTone(join(folder, 'Stand clear.wav'), 500));
  await app.button('New sound…').click();
  await app.dialog.getByRole('button', { name: 'Line' }).click();
  await app.page.getByLabel('Subtitle').fill('Привет');
  await app.dialog.getByRole('button', { name: 'Add' }).click();
  await expect(app.dialog.getByRole('alert')).toContainText('which has no "П"');
  await expect(app.page.getByLabel('Name')).toBeFocused();
  await app.page.getByLabel('Subtitle').fill('Guard:  Stand clear.');
  await app.dialog.getByRole('button', { name: 'Add' }).click();
  await expect(app.details).toContainText(/Guard: +Stand clear\..*sound_dialog_play stand_clear/s);
  await app.button('Show the changes').click();
  await expect(app.rows.filter({ hasText: 'Stand clear.' })).toHaveCount(1);

  await app.side('Groups').click();
  await app.row('steps').click();
  await app.button('Edit group…').click();
  await app.button('Remove step1.aif').click();
  await app.button('Add a variation…').click();
  await app.page.getByLabel('Weight of steps_new1.aif').fill('90');
  await app.button('Save').click();
  await expect(app.selected).toContainText('edited');
  await expect(app.details).toContainText('steps_new1');
  const { permutations } = JSON.parse(readFileSync(join(project, 'mod.json'), 'utf8')).groups.steps;
  expect(permutations.map(({ sound }) => sound)).toEqual(['step2.aif', 'step3.aif', 'step4.aif', 'steps_new1.aif']);
  expect(permutations[3].weight).toBe(90);
});

test('a package is heard and checked, and closing it gives the game back', async ({ app }) => {
  await app.answerDialogs(join(INSTALLS, 'mod/12345Doors'));
  await app.menu('openMod');
  await app.lists('chime/a', 'lofi', 'steps');
  await expect(app.button('Build…')).toHaveCount(0);
  await app.side('Problems').click();
  await expect(app.row('It has no Mod_Info.cfg')).toBeVisible();

  await app.side('Mod').click();
  await app.button('Close the mod').click();
  await expect(app.main).toContainText('Make a mod');
  await expect(app.side('Problems')).toContainText('7');
});

test('a file that is dropped on a row replaces that sound, and not the selected one', async ({ app, folder }) => {
  const project = join(folder, 'Gate');
  mkdirSync(project);
  await app.answerDialogs(project);
  await app.row('drip').click();
  const { x, y } = await app.row('door_open').boundingBox();
  const takes = [writeTone(join(folder, 'take.wav'), 700), writeTone(join(folder, 'other.wav'), 900)];
  await app.drop(takes, { x: x + 50, y: y + 10 });
  await expect(app.toast).toContainText('one audio file at a time');
  await app.drop(takes[0], { x: x + 50, y: y + 10 });
  await expect(app.selected).toContainText(/door_open.*replaced/);
  expect(filesIn(project)).toEqual(['door_open.wav']);
  await app.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(app.selected).toContainText(/door_open.*0\.50 s/);
});

test("a project's folder opens as the project, if it is dropped or chosen as a game's is", async ({
  launch,
  folder,
}) => {
  const [gate, gale] = ['Gate', 'Gale'].map((name) => join(folder, name));
  cpSync(join(INSTALLS, 'mod/12345Doors'), join(gate, '12345Doors'), { recursive: true });
  writeFileSync(join(gate, '12345Doors/Mod_Info.cfg'), '');
  writeTone(join(gate, 'door_open.wav'), 700);
  mkdirSync(gale);
  writeTone(join(gale, 'wind.wav'), 700);
  const app = await launch();
  await expect(app.button('Try the sample')).toBeVisible();
  await app.drop(gate);
  await expect(app.toast).toContainText('open the game first');
  expect(app.errors.splice(0)).toHaveLength(1);

  await app.drop(SAMPLE);
  await app.indexed();
  await app.drop(gate);
  await app.lists('door_open');
  await app.side('Sounds').click();
  await app.answerDialogs(gale);
  await app.menu('open');
  await app.lists('wind');
  await expect(app.page).toHaveTitle('retail – Oni Sounds');
});

test('a replaced part is heard in its music', async ({ app, folder }) => {
  const project = await openProject(app, folder);
  writeTone(join(project, 'mus_theme_in.wav'), 700);
  await app.row('mus_theme_in').click();
  await app.button('In its music').click();
  await expect(app.details).toContainText(/^ambient\s*mus_theme/);
  await expect(app.player.getByRole('button', { name: /^Pause/ })).toBeVisible();

  writeTone(join(project, 'mus_theme2.wav'), 900);
  for (let round = 0; round < 4; round++) {
    await app.side('Mod').click();
    await app.row('mus_theme2').click();
    await app.button('In its music').click();
    await expect(app.player.locator('[data-part=base1] .voice').first()).toHaveAttribute('title', /^mus_theme2/);
  }
});

test('a replaced sound stays in its level and in Favourites, and Undo reaches both histories', async ({
  app,
  folder,
}) => {
  await openProject(app, folder);
  await app.side('Sounds').click();
  await app.search('level:2 wind', 'wind');
  await app.row('wind').click();
  await app.press('f');
  await app.search('level:2 is:favourite', 'wind');
  await app.row('wind').click();
  await app.answerDialogs(writeTone(join(folder, 'take.wav'), 700, { seconds: 2 }));
  await app.press('r');
  await expect(app.selected).toContainText(/wind.*replaced.*2\.00 s/);
  await app.press('f');
  await app.lists();
  await app.menu('undo');
  await expect(app.row('wind')).toContainText('replaced');
  await app.menu('undo');
  await expect(app.row('wind')).toContainText('1.20 s');
});

test('Changes lists what the open mod does to the game', async ({ app, folder }) => {
  writeTone(join(await openProject(app, folder), 'wind.wav'), 700, { seconds: 2 });
  await app.lists('wind');
  await app.side('Changes').click();
  await app.button('What Gate changes').click();
  await expect(app.main).toContainText(/retail\s+→\s+retail with Gate/);
  await expect(app.rows).toHaveText([/wind.*1\.20 s → 2\.00 s/]);
});

test("a cue's changed fields leave a small window's list its rows", async ({ app, folder }) => {
  const edit = { volume: 0.5, pitch: 0.9, permutations: [{ sound: 'step2' }] };
  writeFileSync(join(await openProject(app, folder), 'mod.json'), JSON.stringify({ groups: { steps: edit } }));
  await app.lists('steps');
  await app.resize(960, 600);
  await app.side('Changes').click();
  await app.button('What Gate changes').click();
  const height = async () => (await app.page.getByRole('grid').boundingBox()).height;
  const before = await height();
  await app.row('steps').click();
  await expect(app.page.getByRole('region', { name: 'Changed fields' })).toContainText(/volume\s*1\s*0\.5/);
  expect(await height()).toBe(before);
});

test("the game's own folder is refused as a project, and the next drop asks again", async ({ open, folder }) => {
  const game = join(folder, 'game');
  cpSync(SAMPLE, game, { recursive: true });
  const app = await open(game);
  const before = filesIn(game);
  await app.search('wind', 'wind');
  const at = await app.row('wind').boundingBox();
  const drop = () => app.drop(writeTone(join(folder, 'take.wav'), 700), { x: at.x + 100, y: at.y + 10 });
  await app.answerDialogs(join(game, 'GameDataFolder'));
  await drop();
  await expect(app.toast).toContainText("holds the game's level0_Final.dat");
  expect(app.errors.splice(0)).toHaveLength(1);
  expect(filesIn(game)).toEqual(before);

  mkdirSync(join(folder, 'Gale'));
  await app.answerDialogs(join(folder, 'Gale'));
  await app.searchBox.focus();
  await drop();
  await expect(app.selected).toContainText('replaced');
  await expect(app.page.getByRole('grid')).toBeFocused();
});

test('a line of the transcript takes a file, and is marked', async ({ app, folder }) => {
  await openProject(app, folder);
  await app.side('Transcript').click();
  const line = app.rows.filter({ hasText: /Alpha/ }).first();
  const { x, y } = await line.boundingBox();
  await app.drop(writeTone(join(folder, 'take.wav'), 700, { seconds: 2 }), { x: x + 200, y: y + 10 });
  await expect(app.selected).toContainText(/Alpha.*replaced.*2\.00 s/s);
  await expect(app.player.getByRole('timer')).toContainText('/ 0:02.00');

  await app.details.getByRole('button', { name: 'Compare', exact: true }).click();
  await expect(app.main).toContainText('retail with Gate');
  await app.menu('export');
  await expect(app.toast).toContainText('To export the original, close the mod first.');
});

test('a sound is dragged out, edited elsewhere and dragged back', async ({ app, folder }) => {
  await openProject(app, folder);
  await app.side('Sounds').click();
  const { x, y } = await app.row('drip').boundingBox();
  const [dragged] = await dragOut(app, app.row('drip'));
  await app.page.dispatchEvent('body', 'blur');
  await app.drop(writeTone(dragged, 700), { x: x + 100, y: y + 10 });
  await expect(app.selected).toContainText(/drip.*replaced/);
});

test('a cancelled project stays cancelled until the user tries again', async ({ app, folder }) => {
  const project = join(folder, 'Long');
  mkdirSync(project);
  for (const name of ['wind', 'drip']) writeTone(join(project, `${name}.wav`), 700, { seconds: 60 });
  await app.answerDialogs(project);
  await app.page.evaluate(() => {
    window.bridge.on('progress', ({ task, progress }) => {
      if (task !== 'mod' || !progress || window.cancelled) return;
      window.cancelled = true;
      for (const [name, input] of [['resume'], ['cancel', 'mod']]) window.bridge.call(name, input);
    });
  });
  await app.menu('openMod');
  await expect(app.main.getByRole('alert')).toContainText('That was cancelled');
  await expect(app.main).not.toContainText('No sound is replaced');
  await app.button('Try again').click();
  await expect(app.rows).toHaveCount(2, { timeout: 45_000 });
});

test("the last row of a small window's list takes a file, and its row in the mod has a menu", async ({
  app,
  folder,
}) => {
  await openProject(app, folder);
  await app.side('Sounds').click();
  await app.resize(960, 600);
  await app.rows.first().click();
  await app.press('End');
  await expect(app.selected).toContainText('zap44');
  await expect(app.selected).toBeInViewport({ ratio: 0.9 });
  const { x, y } = await app.selected.boundingBox();
  const take = writeTone(join(folder, 'take.wav'), 700);
  const devtools = await app.page.context().newCDPSession(app.page);
  const drag = (type) =>
    devtools.send('Input.dispatchDragEvent', {
      type,
      x: x + 100,
      y: y + 14,
      data: { items: [], files: [take], dragOperationsMask: 1 },
    });
  for (const type of ['dragEnter', 'dragOver', 'dragOver']) await drag(type);
  await drag('drop');
  await expect(app.selected).toContainText(/zap44.*replaced/);

  await app.side('Mod').click();
  await app.row('zap44').click({ button: 'right' });
  await expect(app.menuItem('Favourite')).toBeVisible();
});
