import { join } from 'node:path';
import { noise, signal, stereo, tone } from '../fixtures/index.ts';
import { expect, test } from './app.ts';
import { amplitudeAt, decibels, hertzOf, listen, ramp, RAMP_SECONDS, RATE, residual, rms, secondsOf } from './ear.ts';
import { beep, lossless, writeGame } from './files.ts';

const position = (samples) => secondsOf(samples.at(-1));

test('the stored samples reach the output, on their own side and with no resampling images', async ({
  open,
  folder,
}) => {
  const [left, right] = [1, 2].map((seed) => noise(seed, { rate: RATE }));
  const chord = signal((time) => (Math.sin(2000 * time) + Math.sin(17_000 * time ** 2)) / 2);
  const app = await open(
    writeGame(join(folder, 'game'), {
      1: [lossless('a', stereo(left, right), { channels: 2, rate: RATE }), lossless('b', chord), beep('c', 8000, 20)],
    }),
  );
  const ear = await listen(app);
  await app.press('ArrowDown');
  await ear.hear(0.25);
  const whole = (samples) => samples.map((sample) => Math.round(sample * 32_768)).join();
  expect(whole(await ear.heard(0))).toBe(left.join());
  expect(whole(await ear.heard(1))).toBe(right.join());
  await ear.silence();
  await expect(app.player.getByRole('button', { name: 'Play', exact: true })).toBeVisible();

  await app.press('ArrowDown');
  expect(residual(await ear.whole(0.25), chord)).toBeLessThan(-50);

  await app.press('ArrowDown');
  const heard = (await ear.hear(0.6)).slice(RATE / 10);
  expect(amplitudeAt(heard, 8000)).toBeCloseTo(0.5, 2);
  expect(decibels(amplitudeAt(heard, 22_050 - 8000) / 0.5)).toBeLessThan(-80);

  await app.page.getByRole('slider', { name: 'Volume' }).fill('0.5');
  await ear.now(rms).toBeCloseTo(0.25 * 0.5 * Math.SQRT1_2, 3);
});

test('pauses, seeks and stops, by key and by mouse', async ({ open, folder }) => {
  const app = await open(writeGame(join(folder, 'game'), { 1: [lossless('a', ramp()), beep('b', 600, 20)] }));
  const ear = await listen(app);
  await app.rows.first().click();
  await ear.hear(0.3);
  await app.press('Space');
  const pausedAt = secondsOf((await ear.silence()).at(-200));
  await app.press('Space');
  expect(Math.abs(secondsOf((await ear.hear(0.1))[200]) - pausedAt)).toBeLessThan(0.5);

  const resumesAt = async () => {
    await ear.silence();
    await app.press('Space');
    const seconds = secondsOf((await ear.hear(0.05))[200]);
    await app.press('Space');
    return seconds;
  };
  await app.press('Space');
  await app.sweep(0.5);
  await app.press('ArrowRight', 'ArrowRight', 'ArrowLeft');
  await expect(app.player.getByRole('timer')).toHaveText(/0:3[45]\.\d\d\s*\/ 1:00\.00/);
  expect(await resumesAt()).toBeCloseTo(35, 0);

  await app.press('Space');
  await app.sweep(0.8);
  await ear.now(position).toBeGreaterThan(47.5);
  await app.press('Escape');
  expect(await resumesAt()).toBeCloseTo(0, 1);

  await app.button('Loop').click();
  await app.press('ArrowDown');
  await ear.now(hertzOf).toBe(600);
});

test('a sound and a range loop without a seam', async ({ open, folder }) => {
  const app = await open(
    writeGame(join(folder, 'game'), { 1: [beep('a', 441, 2000 / 22_050), lossless('b', ramp())] }),
  );
  const ear = await listen(app);
  await app.page.getByRole('grid').press('l');
  await app.press('ArrowDown');
  await ear.hear(0.6);
  // Any gap or click over these five joins would be something besides the tone.
  const besidesTone = (samples) => Math.max(...samples.slice(100).map((sample, i) => Math.abs(sample - samples[i])));
  await ear.now((samples) => (rms(samples) > 0.3 ? besidesTone(samples) : 1), 0.5).toBeLessThan(0.002);

  await app.press('ArrowDown');
  await expect(app.player.getByRole('timer')).toContainText('/ 1:00.00');
  await app.sweep(0.5, 0.505);
  const [start, end] = (await app.player.getByText(/–/).innerText()).split('–').map(parseFloat);
  expect(start).toBeCloseTo(RAMP_SECONDS / 2, 0);
  const outside = (samples) =>
    Math.abs(secondsOf(Math.min(...samples)) - start) + Math.abs(secondsOf(Math.max(...samples)) - end);
  await ear.now(outside, 1).toBeLessThan(0.1);
  await app.press('l');
  await ear.silence();
});

test('quick arrowing never overlaps sounds or goes back to a stale one', async ({ open, folder }) => {
  // Each is a constant, and no two add up to a third.
  const levels = Array.from({ length: 30 }, (_, i) => (50 + i) / 100);
  const sounds = levels.map((level, i) =>
    lossless(
      `s${i}`,
      signal(() => 1, { level, seconds: 3, rate: RATE }),
      { rate: RATE },
    ),
  );
  const app = await open(writeGame(join(folder, 'game'), { 1: sounds }));
  const ear = await listen(app);
  await app.press('ArrowDown');
  await ear.hear(0.05);
  for (let i = 1; i < levels.length; i++) await app.page.keyboard.press('ArrowDown', { delay: (i % 4) * 8 });
  await ear.now((samples) => samples.at(-1)).toBeCloseTo(0.79, 3);
  await expect(app.searchBox).toBeFocused();
  await app.press('Escape');

  const heard = await ear.silence();
  const held = heard.filter((sample, i) => sample === heard[i - 1]).map((sample) => Number(sample.toFixed(3)));
  const order = held.filter((sample, i) => sample !== held[i - 1]);
  expect(order).toEqual(levels.filter((level) => order.includes(level)));
  expect(Math.max(...new Set(heard))).toBeCloseTo(0.79, 3);
});

test('plays each copy and variant, and on selection only if that is switched on', async ({ open, folder }) => {
  const [low, high] = [400, 800].map((hertz) => lossless('bell', tone(hertz, { seconds: 20 })));
  const app = await open(writeGame(join(folder, 'game'), { 1: [low], 2: [low], 3: [high] }));
  const ear = await listen(app);
  await app.button('Play on Selection').click();
  await app.rows.first().click();
  await expect(app.details).toContainText('2 identical copies');
  expect(await ear.silence()).toEqual([]);
  await app.button('Play the variant in level 3').click();
  await ear.now(hertzOf).toBe(800);
  await expect(app.selected.getByRole('img', { name: 'level 3' })).toBeVisible();
  await app.rows.first().click();
  await app.button('Play the copy in level2_Final.dat').click();
  await ear.now(hertzOf).toBe(400);
  await app.rows.last().click();
  await ear.silence();
  await app.press('Enter');
  await ear.now(hertzOf).toBe(800);
});

test('zooms, and marks a range by keyboard', async ({ open, folder }) => {
  const app = await open(writeGame(join(folder, 'game'), { 1: [lossless('a', ramp())] }));
  await app.button('Play on Selection').click();
  await app.rows.click();
  await app.press('ArrowRight', 'i', 'ArrowRight', 'o');
  await expect(app.player).toContainText('5.000–10.000 s');
  await app.press('+', '+', '+');
  await expect(app.player.locator('.ruler')).not.toContainText('50 s');
  await expect(app.player.locator('.ruler')).toContainText('11 s');
  await app.press('0', 'x');
  await expect(app.player.locator('.ruler')).toContainText('50 s');
  await expect(app.player).not.toContainText('5.000–');
});
