import { readFileSync, rmSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { ambient, filler, group, impulse, sound, subtitles, writeLevel, writeOni } from '../../fixtures/index.ts';
import { INSTALLS, namesOf, outputOf, put, tempFolder, WINDOWS } from '../../helpers.ts';
import { contentsOf, open, openGame, writeGame } from '../open.ts';

const problem = (file, name, cause) => expect.objectContaining({ file, name, cause: expect.stringContaining(cause) });

test.each([
  ['0 channels', sound('x', { header: { channels: 0 } })],
  ['3 channels', sound('x', { header: { channels: 3 } })],
  ['block size is 0', sound('x', { header: { blockSize: 0 } })],
  ['rate is 0', sound('x', { header: { rate: 0 } })],
  ['over the limit', sound('x', { header: { rate: 2 ** 31 } })],
  ['flags 0', sound('x', { header: { flags: 0 } })],
  ['format tag is 85', sound('x', { header: { formatTag: 85 } })],
  ['12 bits', sound('x', { codec: 'pcm16', header: { bits: 12 } })],
  ['900 coefficient pairs', sound('x', { header: { coefficientCount: 900 } })],
  ['predictor 200', sound('x', { data: Buffer.alloc(600).fill(200, 512) })],
  ['whole number of packets', sound('x', { codec: 'ima4', data: Buffer.alloc(35) })],
  ['no samples', sound('x', { header: { size: 3 } })],
  ['past the end of level1_Final.raw', sound('x', { header: { size: 2 ** 32 - 1 } })],
  ['past the end of level1_Final.raw', sound('x', { header: { offset: 2 ** 32 - 1 } })],
  ['past the end of level1_Final.dat', sound('x', { descriptor: { dataOffset: 2 ** 31 } })],
  ['cut short', sound('x', { descriptor: { size: 20 } })],
  ['version 7', group('x', { header: { version: 7 } })],
  ['version 3', ambient('x', { header: { version: 3 } })],
  ['version 2', impulse('x', { header: { version: 2 } })],
  ['permutations reach past', group('x', { header: { count: 2 ** 32 - 1 } })],
  ['not a number', group('x', { pitch: NaN })],
  ['not a group', group('x', { header: { tag: 'XXXX' } })],
  ['over the limit', group('x', { header: { size: 2 ** 31 } })],
  ['cut short', ambient('x', { header: { chunkSize: 40 } })],
  ['over the limit', subtitles({ a: 'b' }, { header: { count: 2 ** 31 } })],
])('"%s" costs only its item', async (cause, item) => {
  const contents = contentsOf(await openGame({ 1: [sound('a'), item, sound('z'), group('z')] }));
  expect(contents.problems).toEqual([problem('level1_Final.dat', item.name, cause)]);
  expect(namesOf([...contents.sounds, ...contents.cues])).toEqual(['a', 'z', 'z']);
});

test.each([
  ['PlayStation 2', { checksum: 0x0003ba70a8dbae11n }],
  ['PlayStation 2', { checksum: 0x0003ba70a8d8ae11n }],
  ['OniX', { version: 0x56523333 }],
  ['byte-swapped', { checksum: 0x1f27dc33dfbc0300n, version: 0x31335256 }],
  ['unknown edition', { checksum: 1n }],
  ['not an Oni', { version: 0 }],
  ['named .dat', { version: 0x56523332 }],
  ['record sizes', { recordSizes: [1, 2, 3, 4] }],
  ['does not fit', { instanceCount: 2 ** 32 - 1 }],
])('"%s" costs only its file', async (cause, header) => {
  const folder = writeGame({ 2: [sound('good')] });
  writeLevel(folder, 'level1_Final', [sound('bad')], { header });
  const contents = contentsOf(await open(folder));
  expect([namesOf(contents.sounds), contents.problems]).toEqual([['good'], [problem('level1_Final.dat', null, cause)]]);
});

test.each([
  ['raw', ['a', 'b'], ['g']],
  ['sep', ['g.grp'], ['a', 'b']],
])('a missing .%s costs what it held, until it is back', async (extension, lost, left) => {
  const folder = writeGame({ 1: [sound('a'), sound('b'), group('g')] }, { edition: 'mac' });
  const path = join(folder, `level1_Final.${extension}`);
  const bytes = readFileSync(path);
  rmSync(path);
  const install = await open(folder);
  expect(contentsOf(install).problems).toEqual(
    lost.map((name) => problem('level1_Final.dat', name, `.${extension} is missing`)),
  );
  expect(namesOf([...contentsOf(install).sounds, ...contentsOf(install).cues])).toEqual(left);
  put(path, bytes);
  await install.update();
  expect([contentsOf(install).sounds.length, contentsOf(install).problems]).toEqual([2, []]);
});

test('a truncated .raw costs the sounds past the cut', async () => {
  const folder = writeGame({ 1: [sound('a'), sound('b')] });
  const raw = join(folder, 'level1_Final.raw');
  truncateSync(raw, statSync(raw).size - 100);
  const contents = contentsOf(await open(folder));
  expect([namesOf(contents.sounds), namesOf(contents.problems)]).toEqual([['a'], ['b']]);
});

test('a sound over the limit is refused unread', async () => {
  const folder = writeGame({ 1: [sound('huge', { header: { size: LIMITS.soundBytes + 1 } })] });
  truncateSync(join(folder, 'level1_Final.raw'), LIMITS.soundBytes * 2);
  expect(contentsOf(await open(folder)).problems).toEqual([problem('level1_Final.dat', 'huge', 'over the limit')]);
});

test('a bad name or subtitle is reported by its number', async () => {
  const lines = subtitles({ a: 'One', b: 'Two' }, { header: { offsets: [0, 2 ** 30] } });
  const contents = contentsOf(
    await openGame({ 0: [sound('a'), sound('b', { descriptor: { nameOffset: 9999 } }), lines] }),
  );
  expect(namesOf(contents.problems)).toEqual(['SNDD instance 1', 'subtitle 2']);
  expect(contents.sounds[0].text).toBe('One');
});

test.skipIf(WINDOWS)('files that cannot be read are named, and nothing waits for them', async () => {
  const folder = writeGame({ 0: [sound('good')] });
  symlinkSync('gone', join(folder, 'level1_Final.dat'));
  outputOf('mkfifo', join(folder, 'level2_Final.dat'));
  put(join(folder, 'level3_Final.dat'));
  const contents = contentsOf(await open(folder));
  expect(namesOf(contents.sounds)).toEqual(['good']);
  expect(contents.problems).toEqual([
    problem('level1_Final.dat', null, 'no such file'),
    problem('level2_Final.dat', null, 'not a regular file'),
    problem('level3_Final.dat', null, 'cut short'),
  ]);
});

test.each([
  ['another resource', filler()],
  ['no data', sound('a', { descriptor: { size: 0 } })],
])('a .oni that is named for a sound and holds %s is reported', async (_, instance) => {
  const contents = contentsOf(await open(writeOni(join(tempFolder(), 'SNDDa.oni'), instance)));
  expect(contents.problems).toEqual([problem('SNDDa.oni', null, 'holds no SNDD')]);
});

test.each([
  ['shifted-header', [], ['shifted.aif']],
  ['mislabelled-codec', ['alarm.aif'], ['door_open.aif']],
])("OniSplit's %s is reported by name", async (folder, sounds, problems) => {
  const contents = contentsOf(await open(join(INSTALLS, 'damaged', folder)));
  expect([namesOf(contents.sounds), namesOf(contents.problems)]).toEqual([sounds, problems]);
});
