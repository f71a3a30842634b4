import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { ambient, group, impulse, tone } from '../fixtures/index.ts';
import { expect, test } from './app.ts';
import { beep, lossless, writeGame } from './files.ts';

const STEPS = 120;
/** `WALK_SEEDS=3,4,5` takes other walks. */
const SEEDS = (process.env.WALK_SEEDS ?? '1,2').split(',').map(Number);
const PLACES = [
  'Sounds',
  'Sounds',
  'Groups',
  'Ambients',
  'Impulses',
  'Duplicates',
  'Problems',
  'Favourites',
  'Transcript',
  'Played by',
];
const QUERIES = ['', '', 'e', 'bell', 'level:2', '-level:1', 'kind:group', 'kind:sound OR kind:ambient', 'zzz'];
const KEYS = [
  'ArrowDown',
  'ArrowDown',
  'ArrowUp',
  'End',
  'Home',
  'Enter',
  'Space',
  'Escape',
  'g',
  'f',
  'a',
  'e',
  's',
  'w',
];
const HISTORY = ['Alt+ArrowLeft', 'Alt+ArrowLeft', 'Alt+ArrowRight', 'Delete', 'ControlOrMeta+z'];

const SCRIPT = 'func main {\n  sound_music_start weather\n  sound_dialog_play speech\n  sound_impulse_play shot\n}\n';

/** No name is part of another. In each edition, one sound has other audio and one has another name. */
const levelsOf = (edition) => ({
  0: [
    group('chimes', { permutations: ['bell.aif', 'horn.aif', 'absent.aif'] }),
    group('sparks', { permutations: ['zap.aif'] }),
    group('gusts', { permutations: ['wind.aif'] }),
    ambient('weather', { base1: 'gusts', out: 'chimes' }),
    ambient('speech', { base1: 'sparks', playOnce: true }),
    impulse('shot', { group: 'sparks' }),
  ],
  1: [beep('bell', 400), beep('wind', 500), lossless('zap', tone(900), { rate: 44_100 }), beep(`extra${edition}`, 300)],
  2: [beep('bell', 600), beep('wind', 500), beep('horn', 700 + edition)],
});

/** What each part of the window names, all read in one moment. */
const namesIn = ({ page }) =>
  page.evaluate(() => {
    const text = (selector) =>
      document
        .querySelector(selector)
        ?.textContent.trim()
        .replace(/\.aif$/, '') || null;
    return {
      busy: document.querySelector('[aria-busy=true]') !== null,
      row: text('[role=row][aria-selected=true] .name :is(.clip), [role=row][aria-selected=true] button.name'),
      // A line of the transcript or of a user shows words in place of a name.
      worded: document.querySelector('[role=row][aria-selected=true]:not(:has(.name))') !== null,
      lost: document.querySelector('[role=row][aria-selected=true] .name.muted') !== null,
      details: text('aside .head h2'),
      player: text('footer strong'),
    };
  });

async function agreedName(app) {
  let name;
  await expect(async () => {
    const { row, worded, lost, ...others } = await namesIn(app);
    name = lost ? null : worded ? others.details : row;
    expect(others).toEqual({ busy: false, details: name, player: name });
  }).toPass({ timeout: 10_000, intervals: [10, 50, 200] });
  return name;
}

for (const seed of SEEDS) {
  test(`the row, the details, the player and the export agree on a random walk: seed ${seed}`, async ({
    open,
    folder,
  }) => {
    test.setTimeout(300_000);
    const random = mersenne(seed);
    const oneOf = (choices) => choices[uniformInt(random, 0, choices.length - 1)];
    let edition = 0;
    const game = writeGame(join(folder, 'game'), levelsOf(edition));
    mkdirSync(join(game, 'GameDataFolder/IGMD/yard'), { recursive: true });
    writeFileSync(join(game, 'GameDataFolder/IGMD/yard/main.bsl'), SCRIPT);
    const app = await open(game);
    const list = app.page.locator('[data-main-list]');

    const clickOneOf = async (locator, options) => {
      const all = await locator.all();
      if (all.length > 0) await oneOf(all).click(options);
    };
    const press = (key) => app.page.locator('[data-main-list], main').last().press(key);
    const moves = {
      place: () => app.side(oneOf(PLACES)).click(),
      search: () => app.searchBox.fill(oneOf(QUERIES)),
      row: () => clickOneOf(app.rows, { position: { x: 4, y: 10 } }),
      key: () => press(oneOf(KEYS)),
      history: () => press(oneOf(HISTORY)),
      link: () => clickOneOf(app.details.locator('button[title^="Go to"]')),
      sort: () => clickOneOf(list.getByRole('columnheader').getByRole('button')),
      async files() {
        writeGame(game, levelsOf(++edition));
        await app.refocus();
        await expect
          .poll(() => app.page.evaluate((name) => globalThis.bridge.call('count', [[name]]), `extra${edition}`))
          .toEqual({ value: [1] });
        await expect(app.page.locator('progress')).toHaveCount(0);
      },
    };

    const named = new Set();
    for (let step = 0; step < STEPS; step++) {
      const move = oneOf([...Object.keys(moves), 'row', 'row', 'key', 'key', 'place']);
      await test.step(`${step}: ${move}`, async () => {
        await moves[move]();
        const name = await agreedName(app);
        if (name === null) return;
        named.add(name);
        await app.menu('export');
        const chosen = app.dialog.locator('[aria-label="Files to write"], [aria-label=Cues] [aria-pressed=true]');
        await expect(chosen).toHaveText(new RegExp(`^\\s*${name}(\\.\\S+)?\\s*$`));
        await app.press('Escape');
        await expect(app.dialog).toHaveCount(0);
      });
    }
    expect(named.size).toBeGreaterThan(5);
    // A sound that is playing when its file is rewritten is reported as changed.
    expect(app.errors.splice(0).filter((error) => !/changed/.test(error))).toEqual([]);
  });
}
