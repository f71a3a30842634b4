import { statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { json, run } from '../cli/run.ts';
import { filesIn, namesOf, readWavFile, rms, tempFolder } from '../helpers.ts';

const FOLDER = join(import.meta.dirname, '../../build/sample');
const found = async (query) => namesOf(await json('search', '--sample', query));

test('the sample is small, but has enough to hear', async () => {
  const bytes = filesIn(FOLDER).reduce((sum, file) => sum + statSync(join(FOLDER, file)).size, 0);
  const sounds = await json('search', '--sample');
  expect(bytes).toBeLessThan(4_000_000);
  expect(sounds.length).toBeGreaterThanOrEqual(80);
  expect(sounds.reduce((sum, { frames, rate }) => sum + frames / rate, 0)).toBeGreaterThan(120);
  const { stdout } = await run('index', '--sample');
  expect(stdout).toMatch(/1 .*The Loading Dock\n.*2 .*The Sea Cave\n.*3 .*Turbine Hall\n.*19 .*The Canteen/);
});

test('it has its two findings and no others', async () => {
  expect(await json('check', '--sample')).toMatchObject([
    { rule: 'missing', name: 'drip' },
    { rule: 'unused', name: 'sizzle.aif' },
  ]);
});

test('it has copies, an alias and a variant', async () => {
  expect(await json('search', '--sample', 'name:door_open')).toMatchObject([{ levels: [1, 3, 19] }]);
  expect(await found('is:alias')).toEqual(['alarm.aif', 'flood_warning.aif']);
  expect(await json('search', '--sample', 'is:variant')).toMatchObject([
    { name: 'door_close.aif', levels: [1, 3] },
    { name: 'door_close.aif', levels: [19] },
  ]);
});

test('only the cut line and the unused sound are left out of the game', async () => {
  expect(await found('is:unreferenced')).toEqual(['c02_01_02wren.aif', 'sizzle.aif']);
});

test.each([
  ['step1', 'Footstep on Concrete'],
  ['step_metal1', 'Footstep on Metal'],
  ['step_water1', 'Footstep on Water'],
  ['door_open', 'sliding_door: open'],
  ['rivet_empty', 'rivet_gun: empty'],
  ['pan_hit1', 'FRYpan_swing frame 19'],
  ['wren_death', 'wren: death'],
])('%s is played by %s', async (name, label) => {
  const [{ uses }] = await json('show', '--sample', `${name}.aif`);
  expect(uses.map((use) => use.label)).toContain(label);
});

test('it has one near duplicate', async () => {
  const { near } = await json('duplicates', '--sample', '--near');
  expect(near.map(namesOf)).toEqual([['buoy_bell.aif', 'dinner_bell.aif']]);
});

test('its clip holds four of its sounds', async () => {
  const heard = await json('identify', '--sample', join(FOLDER, 'try/clip.wav'));
  const inOrder = namesOf(heard.toSorted((a, b) => a.start - b.start));
  expect(inOrder).toEqual(['door_open.aif', 'rivet_shot2.aif', 'fry_taunt1.aif', 'pan_hit1.aif']);
});

test('its project builds a mod', async () => {
  const out = tempFolder();
  expect(await run('mod', '--sample', join(FOLDER, 'try/project'), '--out', out)).toMatchObject({ status: 0 });
  expect(filesIn(out).filter((file) => file.endsWith('SNDDdoor_open.aif.oni'))).toHaveLength(2);
});

test('--sample may stand anywhere among the words of a query', async () => {
  expect(namesOf(await json('search', 'hatch_', '--sample', '-close'))).toEqual(['hatch_open.aif']);
});

describe('loops', () => {
  const folder = tempFolder();
  const theme = ['mus_theme1', 'mus_theme2', 'mus_theme3', 'mus_theme4'];
  beforeAll(() => run('export', '--sample', 'mus_theme OR wind OR name:cave? OR name:turbine', '--out', folder));

  function channelsOf(name) {
    const { samples, channels } = readWavFile(join(folder, `${name}.wav`));
    return Array.from({ length: channels }, (_, channel) => [...samples.filter((_, i) => i % channels === channel)]);
  }

  test.each([
    ['the music', ['mus_theme_in', ...theme], [...theme, 'mus_theme_out']],
    ['the wind', ['wind1', 'wind2']],
    ['the cave', ['cave1', 'cave2']],
    ['the turbine', ['turbine']],
  ])('of %s join in any order, with no click and no hole', (_, firsts, seconds = firsts) => {
    const [befores, afters] = [firsts.map(channelsOf), seconds.map(channelsOf)];
    for (const [before, after] of befores.flatMap((before) => afters.map((after) => [before, after]))) {
      before.forEach((whole, channel) => {
        const joined = [...whole.slice(-1000), ...after[channel].slice(0, 1000)];
        const bends = joined.slice(2).map((sample, i) => Math.abs(sample - 2 * joined[i + 1] + joined[i]));
        expect(Math.max(bends[998], bends[999])).toBeLessThan(4 * rms(bends.slice(500, 998)));
        expect(rms(joined.slice(750, 1250))).toBeGreaterThan(rms(whole) / 3);
      });
    }
  });
});
