import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { levelTitle, writeLevel } from '../fixtures/index.ts';
import { expect, INSTALLS, ROOT, SAMPLE, test } from './app.ts';
import { hertzOf, listen, residual } from './ear.ts';
import {
  beep,
  beginExport,
  copyOf,
  expected,
  filesIn,
  finishExport,
  readWav,
  writeGame,
  writeHugeGame,
} from './files.ts';

test('the welcome screen says what it looked for, and offers the sample and installs in the usual places', async ({
  launch,
  folder,
}) => {
  writeGame(join(folder, 'Games/Oni ƒ'), { 1: [beep('found')] });
  mkdirSync(join(folder, 'empty'));
  const app = await launch();
  await app.answerDialogs(join(folder, 'empty'));
  await app.button('Open a folder').click();
  await expect(app.page.getByRole('alert')).toContainText(/No Oni data in .*empty.*level0_Final\.dat.*\.oni/);
  await expect(app.button('Try the sample')).toBeVisible();
  await app.page.getByRole('region', { name: 'Found on this computer' }).getByRole('button', { name: 'Oni ƒ' }).click();
  await app.lists('found');
  await expect(app.page.getByRole('alert')).toHaveCount(0);
});

test('opens by dialog, by drop and from the recent installs, and reopens the last at start', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  await app.answerDialogs(SAMPLE);
  await app.button('Open a folder').click();
  await expect(app.tally).toHaveText('21 sounds');

  await app.answerDialogs(join(SAMPLE, 'GameDataFolder/level19_Final.dat'));
  await app.press('ControlOrMeta+Shift+o');
  await app.lists('door_close', 'door_open', 'fry_taunt1', 'mus_theme1', 'mus_theme2', 'orphan');

  await app.drop(join(writeGame(join(folder, 'My Oni é'), { 1: [beep('mine')] }), 'GameDataFolder'));
  await app.lists('mine');
  await expect(app.page).toHaveTitle('My Oni é – Oni Sounds');

  await app.drop(join(ROOT, 'test/app'));
  await expect(app.page.getByRole('alert')).toContainText('No Oni data');
  await app.lists('mine');

  await app.installButton.click();
  await app.menuItem('level19_Final.dat').click();
  await expect(app.tally).toHaveText('6 sounds');
  await app.electron.close();
  await expect((await launch()).tally).toHaveText('6 sounds');
});

test('starts at the welcome screen when the last install is gone', async ({ launch, open, folder }) => {
  const game = writeGame(join(folder, 'game'), { 1: [beep('one')] });
  await (await open(game)).electron.close();
  rmSync(game, { recursive: true });
  const app = await launch();
  await expect(app.page.getByRole('alert')).toContainText(game);
  await app.button('Try the sample').click();
  await app.search('door_open', 'door_open');
});

test('cancelled indexing leaves the list searchable, and can be finished', async ({ launch, folder }) => {
  const app = await launch();
  await app.answerDialogs(writeHugeGame(join(folder, 'game')));
  await app.cancelWhenShown('header');
  await app.button('Open a folder').click();
  await expect(app.page.getByRole('alert')).toContainText('Indexing was cancelled', { timeout: 30_000 });
  // Any level may be the first that is read.
  await expect(app.rows.first()).toBeVisible();
  const [read] = await app.names();
  await app.search(`name:${read}`, read);
  await app.button('Finish indexing').click();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  await app.searchBox.fill('s23999');
  await expect(app.row('s23999')).toBeVisible({ timeout: 30_000 });
});

for (const [work, query] of [
  ['the first levels are being read', 's'],
  ['the sounds are being analysed', 's23999'],
]) {
  test(`a level that is added while ${work} is listed`, async ({ launch, folder }) => {
    const game = writeHugeGame(join(folder, 'game'));
    const app = await launch(game);
    await app.searchBox.fill(query);
    await expect(app.row(query).first()).toBeVisible({ timeout: 30_000 });
    writeGame(join(folder, 'game'), { 99: [beep('added')] });
    await app.refocus();
    await app.searchBox.fill('added');
    await expect(app.row('added')).toBeVisible({ timeout: 30_000 });
  });
}

test('the data sets of one folder are chosen between, and never mixed', async ({ launch, open, folder }) => {
  const game = writeGame(join(folder, 'Oni'), { 1: [beep('original')] });
  writeGame(join(game, 'AE'), { 0: [beep('anniversary')] });
  const app = await open(game);
  await app.lists('original');
  await expect(app.installButton).toContainText('2 sets');
  await app.installButton.click();
  await app.menuItem('Oni › AE').click();
  await app.lists('anniversary');
  await app.electron.close();
  await (await launch()).lists('anniversary');
});

for (const [edition, query, file] of [
  ['mac', 'door_open', 'door_open.wav'],
  ['demo', 'door_open', 'door_open.wav'],
  ['mod', 'lofi', 'lofi.wav'],
]) {
  test(`the ${edition} edition is searched, played and exported`, async ({ open, folder }) => {
    const app = await open(join(INSTALLS, edition));
    const out = join(folder, 'out');
    await beginExport(app, out);
    await finishExport(app);
    const hashes = filesIn(out).map((name) => readWav(join(out, name)).sha256);
    expect(hashes.sort()).toEqual(
      expected(edition)
        .map(({ pcmSha256 }) => pcmSha256)
        .sort(),
    );

    const ear = await listen(app);
    await app.search(query, query);
    await app.press('ArrowDown');
    const { samples } = readWav(join(out, file));
    expect(residual(await ear.whole(0.25), samples)).toBeLessThan(-30);
  });
}

test('a plug-in is listed beside the game, with its file', async ({ open, folder }) => {
  const game = writeGame(join(folder, 'game'), { 0: [levelTitle(1, 'Yard')], 1: [beep('bell', 400)] });
  writeLevel(join(game, 'GameDataFolder'), 'level1_MyMod', [beep('bell', 800, 2)]);
  const app = await open(game);
  const ear = await listen(app);
  await app.search('file:MyMod', 'bell');
  await app.press('ArrowDown');
  await ear.now(hertzOf).toBe(800);
  await expect(app.details).toContainText(/Level 1 · Yard\s*level1_MyMod\.dat\s*plug-in/);
  await beginExport(app, join(folder, 'out'));
  await finishExport(app);
  expect(filesIn(join(folder, 'out'))).toEqual([expect.stringMatching(/^bell\..*MyMod\.wav$/)]);
});

test('damage is named in Problems, and costs only what is damaged', async ({ open, folder }) => {
  const game = copyOf(join(INSTALLS, 'damaged/mislabelled-codec'), join(folder, 'game'));
  writeLevel(game, 'level2_Final', [beep('cut')]);
  truncateSync(join(game, 'level2_Final.raw'), 100);
  const app = await open(game);
  await app.lists('alarm');
  await app.side('Problems').click();
  await expect(app.row('door_open.aif')).toContainText(/level1_Final\.dat.*not valid MS ADPCM/);
  await expect(app.row('cut.aif')).toContainText('level2_Final');

  await app.drop(join(INSTALLS, 'damaged/shifted-header'));
  await app.button('Show the problems').click();
  await expect(app.rows).toHaveText([/shifted\.aif/]);
});

test('a level that changes while it is open is never heard as it was', async ({ open, folder }) => {
  const game = writeGame(join(folder, 'game'), { 1: [beep('bell', 400, 1), beep('horn', 600, 1)] });
  const app = await open(game);
  const ear = await listen(app);
  writeGame(game, { 1: [beep('added', 1000, 3), beep('bell', 800, 2), beep('horn', 600, 1)] });
  await app.row('bell').click();
  await app.lists('added', 'bell', 'horn');
  await ear.now(hertzOf).toBe(800);
  await expect(app.player.getByRole('timer')).toContainText('/ 0:02.00');
  await expect(app.selected).toContainText('bell');

  writeGame(game, { 1: [beep('bell', 1200, 3)] });
  await app.refocus();
  await app.lists('bell');
  await expect(app.player.getByRole('timer')).toContainText('/ 0:03.00');
  await app.press('Enter');
  await ear.now(hertzOf).toBe(1200);
});

test('an install that goes away while it is open is named, until it is back', async ({ open, folder }) => {
  const game = writeGame(join(folder, 'game'), { 1: [beep('bell')] });
  const app = await open(game);
  const alerts = app.page.getByRole('alert');
  await app.drop(join(folder, 'home'));
  await expect(alerts).toHaveText([/No Oni data/]);
  renameSync(game, join(folder, 'away'));
  await app.refocus();
  await expect(alerts).toHaveText([/GameDataFolder can't be read/, /No Oni data/]);
  renameSync(join(folder, 'away'), game);
  await app.refocus();
  await expect(alerts).toHaveText([/No Oni data/]);
  await app.lists('bell');
});

test('a second launch opens its install in the first window', async ({ app, folder }) => {
  const game = writeGame(join(folder, 'game'), { 1: [beep('second')] });
  await app.menu('export');
  await expect(app.dialog).toBeVisible();
  const second = spawn(
    process.env.ONI_SOUNDS_ELECTRON,
    [ROOT, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), game],
    {
      env: { ...process.env, HOME: folder, ONI_SOUNDS_HOME: join(folder, 'home') },
      stdio: 'ignore',
    },
  );
  try {
    await app.lists('second');
    await expect(app.dialog).toHaveCount(0);
    expect(second.exitCode ?? (await once(second, 'exit'))[0]).toBe(0);
  } finally {
    second.kill();
  }
});
