import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { group, subtitles } from '../../fixtures/index.ts';
import { namesOf, tempFolder } from '../../helpers.ts';
import { create, noisy, open, writeGame } from '../open.ts';

const LEVELS = {
  0: [
    group('hits', { permutations: [{ sound: 'a.aif' }, { sound: 'gone.aif' }] }),
    subtitles({ a: Uint8Array.of(0xc4, 0xe0) }),
  ],
  1: [noisy('a.aif', 1), noisy('b.aif', 2)],
};

/** An install whose digest is complete, and a way to ask it as a new process would. */
async function digested() {
  const [folder, indexes] = [writeGame(LEVELS), tempFolder()];
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), 1e9, 1e9);
  const first = await open(folder, { indexes });
  await first.digest().complete();
  await first.close();
  async function ask(question, options = {}) {
    const library = await create(folder, { indexes, ...options });
    const answer = await question(library.digest());
    await library.close();
    return { answer, loaded: library.catalog.indexed.length > 0 };
  }
  return { folder, indexes, ask };
}

test('answers come from the index alone', async () => {
  const { ask } = await digested();
  expect(await ask((digest) => digest.get('sounds').then(namesOf))).toEqual({
    answer: ['a.aif', 'b.aif'],
    loaded: false,
  });
  expect(await ask((digest) => digest.get('findings').then(namesOf))).toEqual({
    answer: ['hits', 'b.aif'],
    loaded: false,
  });
  expect(await ask((digest) => digest.details('HITS.grp', null))).toMatchObject({
    answer: [{ name: 'hits', missing: 1 }],
    loaded: false,
  });
});

test('a changed level outdates it, and the next answer is stored again', async () => {
  const { folder, ask } = await digested();
  writeGame({ 1: [noisy('c.aif', 3)] }, { folder });
  const names = (digest) => digest.get('sounds').then(namesOf);
  expect(await ask(names)).toEqual({ answer: ['c.aif'], loaded: true });
  expect(await ask(names)).toEqual({ answer: ['c.aif'], loaded: false });
});

test('it holds for one encoding', async () => {
  const { ask } = await digested();
  const text = async (digest) => (await digest.get('sounds'))[0].text;
  expect((await ask(text, { encoding: 'windows-1251' })).answer).toBe('Да');
  expect((await ask(text)).answer).toBe('ƒ‡');
});

test('audio found changed behind an unchanged stamp outdates it', async () => {
  const { folder, indexes, ask } = await digested();
  const hashes = async (digest) => (await digest.get('sounds')).map(({ hash }) => hash);
  const before = await ask(hashes);
  const raw = join(folder, 'level1_Final.raw');
  writeFileSync(raw, readFileSync(raw).fill(7, statSync(raw).size - 200));
  utimesSync(raw, 1e9, 1e9);
  const library = await open(folder, { indexes });
  await library.analyse();
  await library.close();
  const after = await ask(hashes);
  expect([after.answer[0] === before.answer[0], after.answer[1] === before.answer[1]]).toEqual([true, false]);
});

test('a damaged part is worked out anew', async () => {
  const { indexes, ask } = await digested();
  const db = new Sqlite(join(indexes, readdirSync(indexes)[0]));
  db.exec(`UPDATE digest SET json = CAST(replace(json, 'a.aif', 'x.aif') AS BLOB)`).close();
  expect((await ask((digest) => digest.get('sounds').then(namesOf))).answer).toEqual(['a.aif', 'b.aif']);
});

test('the front page takes no catalog, and has the ids and waveforms that the catalog then gives', async () => {
  const { folder, indexes } = await digested();
  const first = await open(folder, { indexes });
  await first.analyse();
  await first.close();

  const library = await create(folder, { indexes });
  const { ids, cards, overview } = await library.frontPage({});
  const bars = ({ analyses }) => cards.map(({ hash }) => [...analyses.get(hash).waveform]);
  expect([library.catalog.sounds, overview.sounds, bars(library)]).toEqual([[], 2, bars(first)]);
  await library.update();
  expect(ids.map((id) => library.catalog.item(id).name)).toEqual(['a.aif', 'b.aif']);
  expect(cards).toEqual(library.catalog.soundCards);
});

test('a changed level leaves no front page', async () => {
  const { folder, indexes } = await digested();
  writeGame({ 1: [noisy('c.aif', 3)] }, { folder });
  expect(await (await create(folder, { indexes })).frontPage({})).toBeUndefined();
});
