import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diffInstalls } from '../../../electron/library/compare/diff.ts';
import { noise, sound, subtitles, writeOni } from '../../fixtures/index.ts';
import { put, tempFolder } from '../../helpers.ts';
import { noisy, open, openGame, rowsOf, writeGame } from '../open.ts';

const lines = async (a, b) =>
  (await diffInstalls(await a, await b)).changes.map(
    ({ change, kind, name, detail }) => `${change} ${kind} ${name}: ${detail}`,
  );
const speaking = (entries) => openGame({ 0: [subtitles(entries)] });

function scripted(scripts, folder = writeGame({ 0: [noisy('a', 1)] })) {
  for (const [file, text] of Object.entries(scripts)) put(join(folder, file), text);
  return open(folder);
}

test('subtitles are compared by their keys', async () => {
  const before = speaking({ '01_01': 'Stay.', '01_02': 'Go.', '01_03': 'Gone.', Same: 'Same.' });
  const after = speaking({ same: 'Same.', '01_01': 'Stay.', '01_02': 'Run!', '01_04': 'New.' });
  expect(await lines(before, after)).toEqual([
    'changed subtitle 01_02: “Go.” → “Run!”',
    'added subtitle 01_04: “New.”',
    'removed subtitle 01_03: “Gone.”',
  ]);
});

test("a mod's subtitles take the place of all the game's, and a mod without any changes none", async () => {
  const game = speaking({ a: 'One.', b: 'Two.' });
  const mod = (name, instance) => open(writeOni(join(tempFolder(), `level0_Final/${name}.oni`), instance));
  expect(await lines(game, mod('SUBTsubtitles', subtitles({ a: 'One.' })))).toEqual(['removed subtitle b: “Two.”']);
  expect(await lines(game, mod('SNDDx', noisy('x', 1)))).toEqual(['added sound x: In level 0.']);
});

test('subtitles that damage hides are not called removed', async () => {
  const broken = writeGame({ 0: [subtitles({ a: 'One.' })] });
  put(join(broken, 'level0_Final.raw'));
  expect(await lines(speaking({ a: 'One.' }), open(broken))).toEqual([
    'unreadable subtitle a: A damaged file may hold it.',
  ]);
});

test('in Chinese, A1 A0 is a blank', async () => {
  const text = Buffer.from([0xc4, 0xe3, 0xa1, 0xa0, 0xba, 0xc3]);
  const install = await open(writeGame({ 0: [noisy('hi', 1), subtitles({ hi: text })] }), { encoding: 'gbk' });
  expect(rowsOf(install, 'hi')[0].text).toBe('你 好');
});

test('scripts differ by their sound calls, and not by lines, comments or letter case', async () => {
  const before = scripted({
    'IGMD/lab/same.bsl': 'sound_music_start mus_a 1',
    'IGMD/lab/main.bsl': 'sound_dialog_play one\nsound_dialog_play two',
    'IGMD/lab/order.bsl': 'sound_dialog_play one\nsound_dialog_play two',
    'IGMD/lab/gone.bsl': 'sound_impulse_play hit',
  });
  const after = scripted({
    'igmd/LAB/Same.bsl': '# music\r\n\r\nsound_music_start("MUS_A", 1)',
    'igmd/LAB/main.bsl': 'sound_dialog_play one\n\nsound_dialog_play three',
    'igmd/LAB/order.bsl': 'sound_dialog_play two\nsound_dialog_play one',
    'igmd/LAB/silent.bsl': 'sleep 60',
  });
  expect(await lines(before, after)).toEqual([
    'changed script igmd/LAB/main.bsl: − sound_dialog_play two; + sound_dialog_play three',
    'changed script igmd/LAB/order.bsl: Its sound calls are in another order.',
    'removed script IGMD/lab/gone.bsl: − sound_impulse_play hit',
  ]);
  expect((await diffInstalls(await before, await after)).changes[0].fields).toEqual([
    { field: 'sound_dialog_play two', a: 'line 2', b: null },
    { field: 'sound_dialog_play three', a: null, b: 'line 3' },
  ]);
});

test("a mod's script is held against the game's of the same folder and name", async () => {
  const game = scripted({ 'IGMD/lab/main.bsl': 'sound_dialog_play one', 'IGMD/lab/b.bsl': 'sound_dialog_play two' });
  const folder = tempFolder();
  writeOni(join(folder, 'oni/common/level0_Final/SNDDa.oni'), noisy('a', 1));
  expect(await lines(game, scripted({ 'bsl/lab/main.bsl': 'sleep 60' }, folder))).toEqual([
    'changed script bsl/lab/main.bsl: − sound_dialog_play one',
  ]);
});

test("a package's copies are compared platform by platform", async () => {
  function packageOf(seeds) {
    const folder = tempFolder();
    for (const [edition, seed] of Object.entries(seeds)) {
      const path = join(folder, `oni/${edition === 'mac' ? 'mac' : 'win'}_only/level0_Final/SNDDa.oni`);
      writeOni(path, sound('a', { samples: noise(seed, { smooth: 0.9 }) }), { edition });
    }
    return open(folder);
  }
  const both = await packageOf({ retail: 1, mac: 1 });
  const { changes } = await diffInstalls(both, await packageOf({ retail: 1, mac: 2 }));
  expect(changes).toMatchObject([{ change: 'changed', a: { platforms: ['mac'] }, b: { platforms: ['mac'] } }]);
  expect(changes[0].detail).toMatch(/^Mac copy: Different recordings/);
  expect(await lines(packageOf({ retail: 1 }), both)).toEqual(['added sound a: Mac copy: In level 0.']);
});
