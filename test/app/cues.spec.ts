import { join } from 'node:path';
import { ambient, group, impulse, tone } from '../fixtures/index.ts';
import { expect, test } from './app.ts';
import { decibels, hertzOf, listen, RATE, residual, rms } from './ear.ts';
import { beep, beginExport, filesIn, finishExport, lossless, readWav, writeGame } from './files.ts';

test('a group draws again at each press, shows its draw, and exports as it was heard', async ({ open, folder }) => {
  const permutations = ['low', 'high'].map((name) => ({ sound: `${name}.aif`, pitch: [0.9, 1.1], volume: [0.7, 1] }));
  const app = await open(
    writeGame(join(folder, 'game'), {
      0: [group('hit', { permutations, preventRepeats: true }), beep('low', 500, 0.4), beep('high', 1500, 0.4)],
    }),
  );
  const ear = await listen(app);
  await app.search('kind:group', 'hit');
  const seeds = [];
  let heard;
  for (const key of ['ArrowDown', 'Enter', 'Enter', 'Space']) {
    await app.press(key);
    heard = await ear.whole(0.35);
    const [, name, pitch, volume, seed] = /(low|high) · pitch (\S+) · volume (\S+) · seed (\d+)/.exec(
      await app.player.innerText(),
    );
    expect(Math.abs(hertzOf(heard) - { low: 500, high: 1500 }[name] * pitch)).toBeLessThan(25);
    expect(decibels(rms(heard) / (0.5 * Math.SQRT1_2))).toBeCloseTo(33.33 * (volume - 1), 0);
    await expect(app.details.locator('li[aria-current=true]')).toContainText(name);
    seeds.push(seed);
  }
  expect(new Set(seeds).size).toBe(4);

  const out = join(folder, 'out');
  await beginExport(app, out);
  await finishExport(app);
  const { samples, rate } = readWav(join(out, filesIn(out)[0]));
  expect(rate).toBe(22_050);
  expect(residual(heard, samples)).toBeLessThan(-45);
});

test('an ambient plays its intro, loops until it is stopped, and then plays its ending', async ({ open, folder }) => {
  const parts = { intro: 400, loop: 1000, ending: 2000 };
  const app = await open(
    writeGame(join(folder, 'game'), {
      0: [
        ambient('music', { in: 'intro', base1: 'loop', out: 'ending' }),
        ...Object.entries(parts).flatMap(([name, hertz]) => [group(name), beep(name, hertz, 0.3)]),
      ],
    }),
  );
  const ear = await listen(app);
  await app.search('kind:ambient', 'music');
  await app.rows.click();
  const start = await ear.hear(1.5);
  expect(hertzOf(start.slice(0, 0.29 * RATE))).toBe(400);
  expect(hertzOf(start.slice(0.31 * RATE))).toBe(1000);
  await ear.now((samples) => Math.abs(rms(samples) - 0.5 * Math.SQRT1_2), 1).toBeLessThan(0.0005);
  const timeline = app.player.getByRole('group', { name: 'Timeline' });
  await expect(timeline.locator('[data-part=in] .name')).toHaveText(['intro']);
  await expect(timeline.locator('[data-part=out]')).toContainText('plays after a stop');

  await app.button('Stop, and play the ending').click();
  await expect(timeline.locator('[data-part=out] .name')).toHaveText(['ending']);
  await expect(app.player.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  const all = await ear.silence();
  expect(hertzOf(all.slice(-0.29 * RATE))).toBe(2000);
  expect(hertzOf(all.slice(-0.55 * RATE, -0.31 * RATE))).toBe(1000);
});

test("a sound is heard as stored or as in the game, with the engine's quirks named", async ({ open, folder }) => {
  const app = await open(
    writeGame(join(folder, 'game'), {
      0: [
        lossless('zap', tone(2000, { seconds: 20, rate: 44_100 }), { rate: 44_100 }),
        group('plain', { permutations: ['zap.aif'] }),
        group('raised', { permutations: ['zap.aif'], pitch: 1.5 }),
        impulse('plain'),
      ],
    }),
  );
  const ear = await listen(app);
  await app.rows.click();
  await ear.now(hertzOf).toBe(2000);
  await app.button('As in game').click();
  await ear.now(hertzOf).toBe(1000);
  await app.details.getByRole('combobox', { name: 'Through' }).selectOption('raised');
  await ear.now(hertzOf).toBe(1500);
  await app.button('As stored').click();
  await ear.now(hertzOf).toBe(2000);
  await app.button('plain impulse').click();
  await ear.now(hertzOf).toBe(1000);
  await expect(app.details.getByRole('list', { name: 'Notes' })).toContainText('44.1 kHz');
});

test('a cue is heard in the chosen level, where level 0 wins and missing sounds leave the draw', async ({
  open,
  folder,
}) => {
  const app = await open(
    writeGame(join(folder, 'game'), {
      0: [group('bell', { permutations: ['bell.aif', 'lost.aif'] }), group('horn'), beep('horn', 1200, 20)],
      1: [beep('bell', 400, 20)],
      2: [beep('bell', 800, 20), beep('horn', 1600, 20)],
    }),
  );
  const ear = await listen(app);
  await app.search('kind:group', 'bell', 'horn');
  await app.press('ArrowDown');
  await ear.now(hertzOf).toBe(400);
  await expect(app.details.getByRole('region', { name: 'Permutations' }).getByRole('listitem')).toHaveText([
    /bell\s*100%/,
    /lost\s*missing/,
  ]);
  const level = app.details.getByRole('combobox', { name: 'Hear in' });
  await level.selectOption('2');
  await ear.now(hertzOf).toBe(800);
  await level.selectOption('0');
  await expect(app.player).toContainText('None of its sounds can be played here');
  // In one go, so that the next row is picked before the level's details arrive.
  await level.evaluate(async (select) => {
    select.value = '2';
    select.dispatchEvent(new Event('change'));
    await Promise.resolve();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true }));
  });
  await ear.now(hertzOf).toBe(1200);
});

test("a short clip's name is whole where a pause follows, and is left out where it can't be read", async ({
  open,
  folder,
}) => {
  const app = await open(
    writeGame(join(folder, 'game'), {
      0: [
        ambient('clock', { base1: 'a_tick', detail: 'a_chime', detailSeconds: 4 }),
        ...['a_tick', 'a_chime'].flatMap((name) => [group(name), beep(name, 500, 0.3)]),
      ],
    }),
  );
  await app.search('kind:ambient', 'clock');
  await app.rows.click();
  const chime = app.player.locator('[data-part=detail] .name').first();
  await expect(chime).toBeVisible();
  expect(await chime.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  await expect(app.player.locator('[data-part=base1] .name').nth(1)).toBeHidden();
  await expect(app.player.locator('[data-part=base1] .voice').nth(1)).toHaveAttribute('title', /^a_tick/);
});
