import { expect, test } from 'vitest';
import { UserStore } from '../../../electron/library/user/store.ts';
import { ambient, group, levelTitle, sound, subtitles } from '../../fixtures/index.ts';
import { contentsOf, find, open, openGame, writeGame } from '../open.ts';

const linesOf = (install) =>
  Object.fromEntries(contentsOf(install).sounds.map(({ name, text }) => [name, text ?? undefined]));

test('a line goes to the name that starts with the longest key, or through an ambient', async () => {
  const lines = { '00_01_10': 'Ten', '00_01_100': 'Hundred', CIV1: 'Help', taunt: 'Ha', '': 'Nobody' };
  const expected = { c00_01_10a: 'Ten', c00_01_100a: 'Hundred', civ1_x: 'Help', voice: 'Ha', x_civ1: undefined };
  const install = await openGame({
    0: [subtitles(lines), subtitles({ x: 'Press F1' }, { name: 'messages' })],
    1: [...Object.keys(expected).map((name) => sound(name)), group('g', { permutations: ['voice'] })],
    2: [ambient('taunt', { base1: 'g' })],
  });
  expect(linesOf(install)).toEqual(expected);
});

test.each([
  [undefined, '636166' + '8e', 'café'],
  ['windows-1251', 'c4e2e5f0fc', 'Дверь'],
  ['gbk', 'c4e3bac3', '你好'],
  ['shift_jis', '835c8369815b', 'ソナー'],
])('text in %s', async (encoding, hex, text) => {
  const stored = Buffer.from(hex, 'hex');
  const folder = writeGame({ 0: [subtitles({ a: stored }), levelTitle(0, stored.toString('latin1')), sound('a')] });
  const install = await open(folder, { encoding });
  expect([linesOf(install).a, install.overview.levels]).toEqual([text, [{ level: 0, title: text, chapter: null }]]);
  expect(find(install, text.toUpperCase())).toEqual(['a']);
  expect(install.overview.foreignText).toBe(true);
});

test('a chosen encoding applies at once, and is remembered for that install only', async () => {
  const level = { 0: [subtitles({ a: Buffer.from('c4e0', 'hex') }), sound('a')] };
  const [folder, user] = [writeGame(level), new UserStore(':memory:')];
  const install = await open(folder, { user });
  await install.chooseEncoding('windows-1251');
  expect([linesOf(install).a, linesOf(await open(folder, { user })).a]).toEqual(['Да', 'Да']);
  expect((await open(writeGame(level), { user })).encoding).toBe('macintosh');
});
