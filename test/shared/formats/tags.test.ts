import { join } from 'node:path';
import { expect, test } from 'vitest';
import { description } from '../../../shared/formats/tags.ts';
import { wavContainer } from '../../../shared/formats/wav-writer.ts';
import { has, outputOf, put, tempFolder } from '../../helpers.ts';

const tags = { name: 'a', subtitle: null, groups: [], levels: [], loop: false };

test.each([
  ['Straße – cœur', 'Strasse - coeur'],
  ['“Привет”…\r\n\x1b', '"Privet"... '],
])('the description spells %j in ASCII', (subtitle, ascii) => {
  expect(description({ ...tags, subtitle })).toBe(`a | ${ascii}`);
});

test.skipIf(!has('ffprobe'))('ffprobe reads markers with their names', () => {
  const markers = [
    { frame: 0, name: 'intro' },
    { frame: 300, name: 'größe' },
  ];
  const format = { codec: 'pcm16', channels: 1, rate: 22050, blockSize: 0, coefficients: null };
  const { head } = wavContainer(format, 2000, { ...tags, markers });
  const file = put(join(tempFolder(), 'a.wav'), Buffer.concat([head, Buffer.alloc(2000)]));
  expect(JSON.parse(outputOf('ffprobe', '-v', 'error', '-show_chapters', '-of', 'json', file)).chapters).toMatchObject([
    { start: 0, tags: { title: 'intro' } },
    { start: 300, tags: { title: 'grosse' } },
  ]);
});
