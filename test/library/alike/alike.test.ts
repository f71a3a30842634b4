import { expect, test } from 'vitest';
import { column } from '../../../electron/library/index/statements.ts';
import {
  audioOf,
  findNearDuplicates,
  firstSoundOf,
  nearDuplicates,
  prepareQuery,
  traitsFor,
} from '../../../electron/library/library.ts';
import { alikeLevels, NEAR_SETS } from '../../fixtures/alike-game.ts';
import { ambient, concat, gain, group, noise, silence, sound } from '../../fixtures/index.ts';
import { take } from '../../fixtures/takes.ts';
import { tempFolder } from '../../helpers.ts';
import { create, cueOf, exportTo, find, open, openGame, pool, rowsOf, writeGame } from '../open.ts';

const namesIn = (sets) => sets.map((set) => set.map(({ name }) => name));
const fingerprintsOf = (install) => install.readNow(column, 'SELECT count(*) FROM fingerprints')[0];
const pcm = (name, samples) => sound(name, { codec: 'pcm16', samples });

async function orderLike(install, name) {
  const like = await traitsFor(install, install.readNow(audioOf, rowsOf(install, `name:${name}`)[0]));
  return { column: 'likeness', descending: true, like };
}

test('indexing, searching and exporting make no fingerprint, and each audio then gets one', async () => {
  const install = await openGame(alikeLevels());
  await prepareQuery(install, 'is:alias near');
  await exportTo(install);
  expect([find(install, '').length, fingerprintsOf(install)]).toEqual([18, 0]);
  const steps = new Set();
  await install.fingerprint({ onProgress: ({ step }) => steps.add(step) });
  expect([[...steps], fingerprintsOf(install)]).toEqual([['fingerprinting'], 17]);
  await install.fingerprint({ onProgress: () => expect.unreachable() });
});

test('likeness orders what the query finds', async () => {
  const install = await openGame(alikeLevels());
  const sort = await orderLike(install, 'bell2');
  await install.fingerprint();
  expect(await orderLike(install, 'bell2')).toEqual(sort);
  const [first, ...rest] = find(install, '', sort);
  expect([first, rest.slice(0, 4).sort()]).toEqual(['bell2.aif', ['bell1.aif', 'bell1.aif', 'bell3.aif', 'bell4.aif']]);
  expect(find(install, 'level:2', sort)).toHaveLength(6);
  expect(find(install, 'level:2', sort).slice(0, 2).sort()).toEqual(['bell1.aif', 'bell4.aif']);
});

test('a cue is likened by the first sound that it plays', async () => {
  const cues = [group('g', { permutations: ['b', 'a'] }), ambient('loop', { base1: 'g' }), group('empty')];
  const install = await openGame({ 0: [pcm('a', noise(1)), pcm('b', noise(2)), ...cues] });
  const firstOf = (...cue) => install.readNow(firstSoundOf, cueOf(install, ...cue).id);
  expect([firstOf('ambient', 'loop'), firstOf('group', 'empty')]).toEqual([rowsOf(install, 'a')[0].id, undefined]);
});

test('near duplicates are one recording in different audio: not other takes, and not mere other names', async () => {
  const install = await openGame(alikeLevels());
  expect(install.readNow(nearDuplicates)).toBeNull();
  expect(namesIn(await findNearDuplicates(install))).toEqual(NEAR_SETS);
  expect(find(install, 'is:near', { column: 'near', descending: false })).toEqual(NEAR_SETS.flat());
});

test('a query that asks for near duplicates has them looked for', async () => {
  const install = await openGame(alikeLevels());
  await prepareQuery(install, 'bell -is:near');
  expect(find(install, 'bell -is:near')).toEqual(['bell2.aif', 'bell3.aif', 'bell4.aif']);
});

test('a sound with a part replaced is shortlisted, but the comparer turns it down', async () => {
  const rumble = (seed, seconds) => noise(seed, { seconds, smooth: 0.9, level: 0.2 });
  const sounds = [3, 4].map((seed) => pcm(`take${seed}`, concat(rumble(1, 9), rumble(seed, 0.3), rumble(2, 9))));
  const install = await openGame({ 1: [...sounds, pcm('hush', silence()), pcm('still', silence({ seconds: 1 }))] });
  expect(await findNearDuplicates(install)).toEqual([]);
  expect((await pool.run('shortlistNear', { index: install.index, args: [] })).pairs).toHaveLength(1);
});

test('two parts of one recording are in its set, and the whole is the partner of each', async () => {
  const whole = noise(1, { seconds: 4, smooth: 0.8 });
  const sounds = [pcm('a', whole.subarray(0, 40_000)), pcm('b', whole.subarray(45_000)), pcm('whole', whole)];
  const install = await openGame({ 1: sounds });
  await install.findNear();
  const [[a, b, { hash }]] = install.readNow(nearDuplicates);
  expect([a.partner, b.partner]).toEqual([hash, hash]);
});

test('near duplicates follow the files', async () => {
  const samples = take('groan', 1);
  const folder = writeGame({ 1: [pcm('a', samples)], 2: [pcm('b', gain(samples, -3))] });
  const install = await open(folder);
  expect(namesIn(await findNearDuplicates(install))).toEqual([['a', 'b']]);
  writeGame({ 2: [pcm('b', take('bell', 1)), pcm('c', gain(samples, -6))] }, { folder });
  await install.update();
  expect(namesIn(await findNearDuplicates(install))).toEqual([['a', 'c']]);
  // A file that changes after it was indexed is noticed when its audio is read.
  writeGame({ 3: [pcm('d', gain(samples, -9))] }, { folder });
  await install.update();
  writeGame({ 3: [pcm('e', gain(samples, -12))] }, { folder });
  expect(namesIn(await findNearDuplicates(install))).toEqual([['a', 'c', 'e']]);
});

test('a window finds them last of all, also after a cancel, and the index keeps them', async () => {
  const [folder, indexes, controller] = [writeGame(alikeLevels()), tempFolder(), new AbortController()];
  const install = await create(folder, { indexes });
  await install.keepUp({
    signal: controller.signal,
    onProgress: ({ step }) => step === 'fingerprinting' && controller.abort(),
  });
  expect([install.phase.name, install.readNow(nearDuplicates)]).toEqual(['cancelled', null]);
  await install.keepUp({});
  expect(namesIn((await open(folder, { indexes })).readNow(nearDuplicates))).toEqual(NEAR_SETS);
});

test("work in the background waits for the pool's other work", async () => {
  const order = [];
  const work = (name, more) =>
    pool.each('wake', Array(40).fill(), {
      step: 'analysing',
      input: () => undefined,
      bytes: () => 1e9,
      done: () => order.push(name),
      ...more,
    });
  await Promise.all([work('awaited'), work('background', { background: true })]);
  expect(order).toEqual([...Array(40).fill('awaited'), ...Array(40).fill('background')]);
});
