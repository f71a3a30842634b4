import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pcmWav, signal } from '../fixtures/index.ts';
import { background, mixInto, recording, samplesOf } from '../fixtures/scenes.ts';
import { expect, ROOT, test } from './app.ts';
import { amplitudeAt, listen, RATE } from './ear.ts';
import { lossless, writeGame } from './files.ts';

const SAMPLE = join(ROOT, 'build/sample');
const CLIP = join(SAMPLE, 'try/clip.wav');
const whistle = (hertz) => (time) => 0.1 * Math.sin(2 * Math.PI * hertz * time);
const names = (app) => app.rows.locator('.name');
const found = (app, ...wanted) => expect(names(app)).toHaveText(wanted, { timeout: 60_000 });

function writeClip(folder, clip) {
  writeFileSync(join(folder, 'clip.wav'), pcmWav(samplesOf(clip), { rate: 22050 }));
  return join(folder, 'clip.wav');
}

test('shows the sounds of a dropped clip in order, with who plays them', async ({ open }) => {
  const app = await open(SAMPLE);
  await app.drop(CLIP);
  await found(app, 'door_open', 'rivet_shot2', 'fry_taunt1', 'pan_hit1');
  await expect(app.row('door_open')).toContainText(/0:00\.50.*sliding_door: open/);
  await expect(app.row('fry_taunt1')).toContainText('1.14');

  await app.menu('export');
  await expect(app.dialog).toContainText('4 files');
  await app.press('Escape');

  await app.main.locator('.bar', { hasText: 'fry_taunt1' }).click();
  await expect(app.selected).toContainText('fry_taunt1');
  await expect(app.details.getByRole('heading').first()).toContainText('fry_taunt1');

  await app.side('Sounds').click();
  await app.press('Alt+ArrowLeft');
  await expect(app.selected).toContainText('fry_taunt1');
  await app.searchBox.fill('pan_');
  await found(app, 'pan_hit1');
  await expect(app.main.locator('.bar')).toHaveText(['pan_hit1']);
});

test('plays the moment of the clip, and then the sound alone at the same pitch', async ({ open, folder }) => {
  const clatter = recording(1, 1.1);
  const at = (time) => (time >= 0 && time < 1.1 ? clatter.at(time) + whistle(5000)(time) : 0);
  const app = await open(
    writeGame(join(folder, 'game'), { 1: [lossless('door', signal(at, { seconds: 1.1, level: 1 }))] }),
  );
  const ear = await listen(app);
  const clip = mixInto(background(3), { at: whistle(7000) }, { start: 0 });
  await app.answerDialogs(writeClip(folder, mixInto(clip, { at }, { start: 1.5, pitch: 1.1 })));
  await app.menu('identify');
  await found(app, 'door');

  await app.row('door').click();
  const heard = await ear.hear(1.9);
  const [first, second] = [0.2, 1.3].map((seconds) => heard.slice(seconds * RATE, (seconds + 0.05) * RATE));
  expect(amplitudeAt(first, 7000)).toBeGreaterThan(amplitudeAt(first, 5500) / 2);
  expect(amplitudeAt(second, 7000)).toBeLessThan(amplitudeAt(second, 5500) / 20);
  await expect(app.button(/^Sound$/)).toHaveAttribute('aria-pressed', 'true');
  await app.press('b');
  await expect(app.button(/^Clip$/)).toHaveAttribute('aria-pressed', 'true');
});

test('says so when nothing is heard, when a clip is too long, and can be cancelled', async ({ app, folder }) => {
  await app.side('Identify').click();
  await app.answerDialogs(writeClip(folder, background(2)));
  await app.button('Choose a File…').click();
  await expect(app.main).toContainText("None of the game's sounds was heard", { timeout: 60_000 });

  writeFileSync(join(folder, 'long.wav'), pcmWav(new Int16Array(601 * 8000), { rate: 8000 }));
  await app.drop(join(folder, 'long.wav'));
  await expect(app.main).toContainText('long.wav is longer than 10 minutes');

  await app.cancelWhenShown('main');
  await app.drop(writeClip(folder, background(60)));
  await expect(app.main).toContainText('Which sound is this?');
});

test('a match that is replaced is marked and heard as its replacement', async ({ open, folder }) => {
  const app = await open(SAMPLE);
  mkdirSync(join(folder, 'Gate'));
  await app.answerDialogs(join(folder, 'Gate'));
  await app.menu('openMod');
  await expect(app.button('Build…')).toBeVisible();
  await app.button('Play on Selection').click();
  await app.drop(CLIP);
  await found(app, 'door_open', 'rivet_shot2', 'fry_taunt1', 'pan_hit1');
  await app.row('door_open').click();
  writeFileSync(
    join(folder, 'Gate/door_open.wav'),
    pcmWav(signal(whistle(5000), { seconds: 2, level: 1 }), { rate: 22050 }),
  );
  await expect(app.selected).toContainText('replaced');
  await expect(app.main).toContainText('The mod replaces 1 sound.');
  const ear = await listen(app);
  await app.button(/^Sound$/).click();
  await app.button(/^Play$/).click();
  expect(amplitudeAt(await ear.hear(0.3), 5000)).toBeGreaterThan(0.02);
});
