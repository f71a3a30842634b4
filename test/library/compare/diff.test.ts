import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diffInstalls } from '../../../electron/library/compare/diff.ts';
import { diffReport } from '../../../electron/library/export/report.ts';
import { ambient, gain, group, noise, sound, writeOni } from '../../fixtures/index.ts';
import { INSTALLS, put, SAMPLE, tempFolder } from '../../helpers.ts';
import { noisy, open, openGame, writeGame } from '../open.ts';

const brief = ({ changes }) => changes.map(({ change, name }) => `${change} ${name}`);
const fromSample = async (edition) => diffInstalls(await open(SAMPLE), await open(join(INSTALLS, edition)));
const between = async (a, b, job) => diffInstalls(await openGame(a), await openGame(b), job);

test('every Mac sound is its Windows twin, re-encoded', async () => {
  const {
    removed,
    're-encoded': twins,
    ...rest
  } = Object.groupBy((await fromSample('mac')).changes, (one) => one.change);
  expect([removed.length, twins.length, rest]).toEqual([8, 14, {}]);
  for (const { comparison } of twins) expect(comparison.residualDb).toBeLessThan(-23);
});

test('the demo has the same bytes, but for the sound at 44.1 kHz', async () => {
  const changes = brief(await fromSample('demo')).filter((line) => !/^(re)?moved/.test(line));
  expect(changes).toEqual(['re-encoded zap44.aif']);
});

test('a mod only adds and replaces', async () => {
  const diff = await fromSample('mod');
  expect([diff.overlay, brief(diff)]).toEqual([true, ['added chime/a', 'added lofi.aif', 're-encoded door_open.aif']]);
});

test("a mod that gives a level another level's variant replaces a sound", async () => {
  const game = await openGame({ 0: [], 1: [noisy('a', 1)], 2: [noisy('a', 2)] });
  const modFor = (level) => open(writeOni(join(tempFolder(), `level${level}_Final/SNDDa.oni`), noisy('a', 1)));
  expect(brief(await diffInstalls(game, await modFor(1)))).toEqual([]);
  expect((await diffInstalls(game, await modFor(2))).changes).toMatchObject([
    { change: 'changed', a: { levels: [2] } },
  ]);
  expect((await diffInstalls(await modFor(2), game)).changes).toMatchObject([
    { change: 'changed', b: { levels: [2] } },
  ]);
});

test('moving everything to level 0 reads as moves, and decodes nothing', async () => {
  const [a, b, c] = [noisy('a', 1), noisy('b', 2), noisy('c', 3)];
  const job = { onProgress: () => expect.unreachable() };
  const diff = await between({ 0: [c], 1: [a, b], 2: [a] }, { 0: [a, b, c], 1: [], 2: [] }, job);
  expect([brief(diff), diff.unchanged]).toEqual([['moved a', 'moved b'], 1]);
});

test("one level's new recording is one change", async () => {
  const diff = await between({ 1: [noisy('a', 1)], 2: [noisy('a', 1)] }, { 1: [noisy('a', 1)], 2: [noisy('a', 2)] });
  expect(diff.changes).toMatchObject([{ change: 'changed', b: { levels: [2] }, comparison: { verdict: 'different' } }]);
});

test('another gain is a change, not a re-encoding', async () => {
  const diff = await between(
    { 0: [noisy('a', 1)] },
    { 0: [sound('a', { codec: 'pcm16', samples: gain(noise(1), -6) })] },
  );
  expect(diff.changes).toMatchObject([{ change: 'changed', comparison: { gainDb: expect.closeTo(-6, 1) } }]);
});

test('cues differ field by field, and not by version or order', async () => {
  const diff = await between(
    {
      0: [
        group('=g', { permutations: ['a', 'b'] }),
        ambient('x', { version: 4 }),
        group('h', { permutations: ['a', 'b'] }),
      ],
    },
    { 0: [group('=g', { pitch: 1.14, permutations: ['b'] }), ambient('x'), group('h', { permutations: ['b', 'a'] })] },
  );
  expect(brief(diff)).toEqual(['changed =g']);
  expect(diff.changes[0].fields.slice(0, 2)).toEqual([
    { field: 'pitch', a: 1, b: 1.14 },
    { field: 'a weight', a: 10, b: null },
  ]);
  expect(diffReport(diff, 'csv').split('\r\n')[1]).toBe("changed,group,'=g,0,0,,,,,pitch,1,1.14,");
});

test('a level that changes under a diff is read again', async () => {
  const folder = writeGame({ 0: [noisy('a', 2)] });
  const [a, b] = [await openGame({ 0: [noisy('a', 1)] }), await open(folder)];
  writeGame({ 0: [noisy('a', 1)] }, { folder });
  expect(await diffInstalls(a, b)).toMatchObject({ changes: [], unchanged: 1 });
});

test("a mod's sound in level 0 replaces every variant that differs from it", async () => {
  const game = await openGame({ 0: [], 1: [noisy('door', 1)], 2: [noisy('door', 2)] });
  async function replaced(seed) {
    const mod = tempFolder();
    writeOni(join(mod, 'level0_Final/SNDDdoor.oni'), noisy('door', seed));
    return (await diffInstalls(game, await open(mod))).changes.map(({ change, a }) => `${change} ${a.levels}`);
  }
  expect(await replaced(1)).toEqual(['changed 2']);
  expect(await replaced(3)).toEqual(['changed 1', 'changed 2']);
});

test.each(['level2_Final.dat', 'level2_Final.raw'])(
  'what a broken %s hides is neither removed nor moved',
  async (file) => {
    const levels = { 0: [], 1: [noisy('both', 1)], 2: [noisy('both', 1), noisy('own', 2)] };
    const broken = writeGame(levels);
    put(join(broken, file));
    expect(brief(await diffInstalls(await openGame(levels), await open(broken)))).toEqual([
      'unreadable both',
      'unreadable own',
    ]);
  },
);
