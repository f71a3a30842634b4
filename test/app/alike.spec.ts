import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { alikeLevels } from '../fixtures/alike-game.ts';
import { ambient, group, pcmWav, writeLevel } from '../fixtures/index.ts';
import { take } from '../fixtures/takes.ts';
import { expect, test as base } from './app.ts';

const test = base.extend({
  async app({ folder, open }, use) {
    const levels = { 0: [group('bells', { permutations: ['bell2.aif'] }), ambient('ring', { base1: 'bells' })] };
    for (const [level, instances] of Object.entries({ ...levels, ...alikeLevels() })) {
      writeLevel(join(folder, 'game'), `level${level}_Final`, instances);
    }
    await use(await open(join(folder, 'game')));
  },
});

const firstOf = (app, count) => expect.poll(async () => (await app.names()).slice(0, count));
const side = (app, name) => app.main.getByRole('region', { name, exact: true });

test('one key orders the list by likeness, within its filters', async ({ app }) => {
  await app.search('level:1 -bell', ...['groan', 'hiss', 'step'].flatMap((name) => [1, 2, 3].map((n) => name + n)));
  await app.row('hiss3').click();
  await app.press('s');
  await firstOf(app, 3).toEqual(['hiss3', expect.stringMatching(/hiss[12]/), expect.stringMatching(/hiss[12]/)]);
  await expect(app.rows).toHaveCount(9);
  await expect(app.selected).toContainText('100%');

  await app.button('Among all sounds').click();
  await firstOf(app, 2).toEqual(['hiss3', 'steam']);
  await app.row('steam').click();
  await app.press('c');
  await expect(side(app, 'A')).toContainText('hiss3');
  await expect(side(app, 'B')).toContainText('steam');

  await app.press('Alt+ArrowLeft');
  await expect(app.main).toContainText('Similar to hiss3');
  await app.button('Back to the usual order').click();
  await firstOf(app, 1).toEqual(['bell1']);
  await expect(app.selected).toContainText('steam');
});

test("a cue's row leads to the sounds like its own", async ({ app }) => {
  await app.search('kind:ambient', 'ring');
  await app.row('ring').click({ button: 'right' });
  await app.menuItem('Find Similar Sounds').click();
  await firstOf(app, 2).toEqual(['bell2', expect.stringMatching(/^bell/)]);
});

test('a dropped file ranks the install, and is one key from side by side', async ({ app, folder }) => {
  writeFileSync(join(folder, 'mine.wav'), pcmWav(take('groan', 7)));
  await app.drop(join(folder, 'mine.wav'), { x: (await app.page.evaluate(() => innerWidth)) - 50, y: 300 });
  await expect(app.main).toContainText('Similar to mine.wav');
  await firstOf(app, 5).toEqual(Array(5).fill(expect.stringMatching(/groan|moan/)));
  await app.rows.first().click();
  await app.press('c');
  await expect(side(app, 'A')).toContainText('mine.wav');
});

test('near duplicates are listed by recording, one key from side by side', async ({ app }) => {
  await app.side('Duplicates').click();
  await app.button(/^Near.* 3/).click();
  await app.lists('bell1', 'bell1', 'groan1', 'moan_pcm', 'moan_soft', 'step2', 'tread');
  await expect(app.rows.nth(2)).toContainText(/moan_(pcm|soft), moan_/);
  await app.rows.nth(4).click();
  await expect(app.details).toContainText('Near duplicates');
  await app.press('c');
  await expect(side(app, 'A')).toContainText(/groan1|moan_pcm/);
  await expect(app.main.getByRole('status')).toContainText('The same recording at another gain');
});
