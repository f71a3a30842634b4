import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gain, group, pcmWav, stereo, tone } from '../fixtures/index.ts';
import { expect, INSTALLS, SAMPLE, test } from './app.ts';
import { amplitudeAt, hertzOf, listen, ramp, secondsOf } from './ear.ts';
import { beep, lossless, writeGame } from './files.ts';

const verdict = (app) => app.main.getByRole('status');
const lane = (app, name) => app.page.getByRole('region', { name, exact: true });

test('compares variants, two rows, and a row with a chosen sound', async ({ app }) => {
  await app.row('door_close').first().click();
  await app.button('Compare side by side').click();
  await expect(verdict(app)).toHaveText('Different recordings of the same length.');
  await expect(lane(app, 'A')).toContainText('levels 1, 2');
  await expect(lane(app, 'B')).toContainText('level 19');
  await expect(lane(app, 'Difference').locator('svg')).toBeVisible();

  await app.button('Change B').click();
  await app.dialog.getByRole('textbox').fill('wind');
  await app.press('Enter');
  await expect(verdict(app)).toHaveText('Different recordings: B is 0.75 s longer.');
  await app.button('Swap A and B').click();
  await expect(verdict(app)).toContainText('0.75 s shorter');

  await app.side('Sounds').click();
  await app.search('alarm', 'alarm', 'alarm_b');
  await app.press('ArrowDown', 'Shift+ArrowDown', 'Enter');
  await expect(app.selected).toHaveCount(2);
  await app.press('c');
  await expect(verdict(app)).toHaveText('Identical, byte for byte.');
  await expect(lane(app, 'Difference')).toContainText('none at all');

  // The key for "as in game" must not put the list's sound in place of the compared one.
  await app.press('g', 'Alt+ArrowLeft');
  await expect(app.button('As stored')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.selected).toHaveCount(2);
});

test('flips between A and B without losing the position', async ({ open, folder }) => {
  const [a, b] = [1, -1].map((sign) =>
    stereo(
      ramp().map((sample) => sample * sign),
      tone(sign > 0 ? 300 : 700, { seconds: 60 }),
    ),
  );
  const app = await open(
    writeGame(join(folder, 'game'), { 1: [lossless('x', a, { channels: 2 })], 2: [lossless('x', b, { channels: 2 })] }),
  );
  const ear = await listen(app);
  await app.rows.first().click();
  await app.button('Compare side by side').click();
  await expect(verdict(app)).toBeVisible({ timeout: 30_000 });
  await app.sweep(0.5);
  await ear.now((samples) => secondsOf(samples.at(-1))).toBeGreaterThan(30);
  await ear.forget();
  await ear.hear(0.05);
  await app.press('b');
  await ear.now((samples) => Math.max(...samples)).toBeLessThan(0);
  const heard = await ear.heard();
  const flip = heard.findIndex((sample) => sample < 0);
  expect(Math.abs(secondsOf(heard[flip + 200]) - secondsOf(heard[flip - 200]))).toBeLessThan(0.03);
  await expect(app.player).toContainText('B · x');
});

test('checks a WAV file against a sound, and plays the difference', async ({ open, folder }) => {
  const original = tone(400, { seconds: 10 });
  const hum = tone(1500, { seconds: 10, level: 0.1 });
  const wav = (name, samples) => {
    writeFileSync(join(folder, name), pcmWav(samples, { channels: 1, rate: 22_050 }));
    return join(folder, name);
  };
  const app = await open(writeGame(join(folder, 'game'), { 1: [lossless('bell', original)] }));
  const ear = await listen(app);
  await app.rows.click();
  await app.answerDialogs(wav('quiet.wav', gain(original, -6)));
  await app.menu('compareFile');
  await expect(verdict(app)).toContainText('The same recording at another gain: gain −6.0 dB');

  await app.drop(
    wav(
      'hum.wav',
      original.map((sample, i) => sample + hum[i]),
    ),
  );
  await expect(lane(app, 'B')).toContainText('hum.wav');
  await app.press('d');
  await ear.now((samples) => (amplitudeAt(samples, 400) < 0.005 ? hertzOf(samples) : 0)).toBe(1500);

  writeFileSync(join(folder, 'text.wav'), 'not audio at all');
  await app.drop(join(folder, 'text.wav'));
  await expect(app.toast).toContainText('text.wav');
  expect(app.errors.splice(0)).toHaveLength(1);
});

test("another edition's sounds read as re-encoded, and open side by side", async ({ app }) => {
  await app.side('Changes').click();
  await app.answerDialogs(join(INSTALLS, 'mac'));
  await app.button('Choose a folder').click();
  await expect(app.button('Removed 8')).toBeVisible();
  await app.button('Re-encoded 14').click();
  await app.row('door_open').dblclick();
  await expect(verdict(app)).toContainText('The same recording, re-encoded');
  await expect(lane(app, 'B')).toContainText(/mac, level 1.*IMA4/);
  await app.button('Change B').click();
  await app.dialog.getByRole('button', { name: 'mac' }).click();
  await app.dialog.getByRole('textbox').fill('step1');
  await app.dialog.getByRole('button', { name: 'step1' }).click();
  await expect(lane(app, 'B')).toContainText(/step1\.aif\s*mac/);

  await app.side('Changes').click();
  await app.answerDialogs(join(INSTALLS, 'mod'));
  await app.button('Compare with').click();
  await app.menuItem('A Folder').click();
  await expect(app.rows).toHaveText([/added\s*chime\/a/, /added\s*lofi/, /re-encoded\s*door_open/]);
});

test('a mod that is open is compared as what it adds to the game', async ({ open }) => {
  const app = await open(join(INSTALLS, 'mod'));
  await app.side('Changes').click();
  await app.answerDialogs(SAMPLE);
  await app.button('Choose a folder').click();
  await expect(app.main.getByRole('heading', { level: 2 })).toHaveText('retail → mod');
  await expect(app.row('lofi')).toContainText('added');
});

test('lists what changed between installs, cues field by field, and saves the report', async ({ open, folder }) => {
  const before = { 0: [group('bell')], 1: [beep('bell'), beep('gone'), beep('moved', 700)] };
  const after = { 0: [group('bell', { pitch: 1.5 }), beep('moved', 700)], 1: [beep('bell', 900), beep('=new', 1000)] };
  const app = await open(writeGame(join(folder, 'before'), before));
  await app.side('Changes').click();
  await app.answerDialogs(join(folder, 'home'));
  await app.button('Choose a folder').click();
  await expect(app.main).toContainText('No Oni data');
  await app.answerDialogs(writeGame(join(folder, 'after'), after));
  await app.button('Choose a folder').click();
  await expect(app.rows).toHaveText([
    /changed\s*bell/,
    /changed\s*bell/,
    /added\s*=new/,
    /removed\s*gone/,
    /moved\s*moved/,
  ]);
  await app.row('pitch').click();
  await expect(lane(app, 'Changed fields').getByRole('row').last()).toHaveText(/pitch\s*1\s*1\.5/);

  await app.answerDialogs(join(folder, 'diff.csv'));
  await app.button('Save a report').click();
  await app.menuItem('CSV').click();
  await expect(app.toast).toContainText('Saved');
  expect(readFileSync(join(folder, 'diff.csv'), 'utf8')).toMatch(/,pitch,1,1\.5,[^]*added,sound,'=new\.aif/);

  await app.button('Swap the installs').click();
  await expect(app.row('=new')).toContainText('removed');
});
