import { expect, test } from 'vitest';
import { UserStore } from '../../../electron/library/user/store.ts';
import { ambient, group, levelTitle, sound, subtitles } from '../../fixtures/index.ts';
import { find, open, openGame, writeGame } from '../open.ts';

const linesOf = ({ catalog }) =>
  Object.fromEntries(catalog.sounds.map((sound) => [sound.name, catalog.dialogue.lineOf(sound)?.text]));

test('a line goes to the name that starts with the longest key, or through an ambient', async () => {
  const lines = { '00_01_10': 'Ten', '00_01_100': 'Hundred', CIV1: 'Help', taunt: 'Ha', '': 'Nobody' };
  const expected = { c00_01_10a: 'Ten', c00_01_100a: 'Hundred', civ1_x: 'Help', voice: 'Ha', x_civ1: undefined };
  const library = await openGame({
    0: [subtitles(lines), subtitles({ x: 'Press F1' }, { name: 'messages' })],
    1: [...Object.keys(expected).map((name) => sound(name)), group('g', { permutations: ['voice'] })],
    2: [ambient('taunt', { base1: 'g' })],
  });
  expect(linesOf(library)).toEqual(expected);
});

test.each([
  [undefined, '636166' + '8e', 'café'],
  ['windows-1251', 'c4e2e5f0fc', 'Дверь'],
  ['gbk', 'c4e3bac3', '你好'],
  ['shift_jis', '835c8369815b', 'ソナー'],
])('text in %s', async (encoding, hex, text) => {
  const stored = Buffer.from(hex, 'hex');
  const folder = writeGame({ 0: [subtitles({ a: stored }), levelTitle(0, stored.toString('latin1')), sound('a')] });
  const library = await open(folder, { encoding });
  expect([linesOf(library).a, library.catalog.titledLevels]).toEqual([text, [{ level: 0, title: text }]]);
  expect(find(library, text.toUpperCase())).toEqual(['a']);
  expect(library.catalog.dialogue.foreign).toHaveLength(2);
});

test('a chosen encoding applies at once, and is remembered for that install only', async () => {
  const level = { 0: [subtitles({ a: Buffer.from('c4e0', 'hex') }), sound('a')] };
  const [folder, user] = [writeGame(level), new UserStore(':memory:')];
  const library = await open(folder, { user });
  await library.setEncoding('windows-1251');
  expect([linesOf(library).a, linesOf(await open(folder, { user })).a]).toEqual(['Да', 'Да']);
  expect((await open(writeGame(level), { user })).encoding).toBe('macintosh');
});
