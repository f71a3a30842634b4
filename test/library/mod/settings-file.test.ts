import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings, settingsText } from '../../../electron/library/mod/settings-file.ts';
import { put, tempFolder } from '../../helpers.ts';

const V1 = join(import.meta.dirname, 'mod-v1.json');
const read = (content) => readSettings(put(join(tempFolder(), 'mod.json'), content));

test('version 1 opens whole, and is written again as it was', async () => {
  const settings = await readSettings(V1);
  expect(settings).toEqual(JSON.parse(readFileSync(V1, 'utf8')));
  expect(settingsText(settings)).toBe(readFileSync(V1, 'utf8'));
});

test("Notepad's byte order mark and line ends change nothing, and every field may be left out", async () => {
  expect(await read(`\ufeff${readFileSync(V1, 'utf8').replaceAll('\n', '\r\n')}`)).toEqual(await readSettings(V1));
  expect((await read('{ "groups": { "a": { "permutations": [{ "sound": "b" }] } } }')).groups.a.permutations).toEqual([
    { sound: 'b', weight: 10, volume: { min: 1, max: 1 }, pitch: { min: 1, max: 1 } },
  ]);
});

test.each([
  ['{ "version": 2, "layers": [] }', /version 2, from a newer Oni Sounds/],
  ['{ "gains": {} }', /mistake.*"gains"/],
  ['{ "gain": { "a.aif": "3" } }', /at gain › a\.aif.*number/],
  ['{ "number": 410 }', /at number.*10000/],
  ['{ "newSounds": { "my sound": { "use": "line" } } }', /at newSounds › my sound\. A new name starts with a letter/],
  ['{ "name": "x", }', /mod\.json can't be read as JSON.*line 1/],
  [Buffer.from('{ "author": "Zo\xeb" }', 'latin1'), /UTF-8/],
])('%s is refused with its cause', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});
