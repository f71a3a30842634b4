import { join } from 'node:path';
import { concat, tone } from '../fixtures/index.ts';
import { expect, test } from './app.ts';
import { lossless, writeGame } from './files.ts';

const steps = (...pitches) => concat(...pitches.map((hertz) => tone(hertz, { seconds: 1, level: 0.1 })));

/** The loudest pitch at a fraction of the lane's width, to 500 Hz. Louder pixels are redder. */
const pitchAt = (lane, fraction) =>
  lane.locator('canvas').evaluate((canvas, at) => {
    const { data } = canvas.getContext('2d').getImageData(canvas.width * at, 0, 1, canvas.height);
    const reds = data.filter((_, i) => i % 4 === 0);
    const height = 1 - (reds.indexOf(Math.max(...reds)) + 0.5) / canvas.height;
    return Math.round((11_025 * height ** 2) / 500) * 500;
  }, fraction);

test('the spectrogram follows the zoom, in the player and side by side', async ({ open, folder }) => {
  const sounds = [lossless('a', steps(500, 2000, 2000, 6000)), lossless('b', steps(500, 2000, 2000, 4000))];
  const app = await open(writeGame(join(folder, 'game'), { 1: sounds }));
  await app.press('ArrowDown', 'Escape');
  await app.player.getByRole('button', { name: 'Spectrogram' }).click();
  const lane = app.player.getByRole('img', { name: 'Spectrogram' });
  const ends = (of) => expect.poll(async () => [await pitchAt(of, 0.1), await pitchAt(of, 0.9)]);
  await ends(lane).toEqual([500, 6000]);
  await lane.hover();
  await app.page.mouse.wheel(0, -480);
  await ends(lane).toEqual([2000, 2000]);

  await app.rows.last().click({ modifiers: ['Shift'] });
  await app.press('c');
  await ends(app.page.getByRole('region', { name: 'B', exact: true })).toEqual([500, 4000]);
  await expect(app.main.getByRole('img', { name: 'Spectrogram' })).toHaveCount(3);
  await app.press('w');
  await expect(app.main.getByRole('img', { name: 'Spectrogram' })).toHaveCount(0);
});
