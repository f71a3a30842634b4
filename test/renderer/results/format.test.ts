import { expect, test } from 'vitest';
import { hasUnusualFormat, shortFormat, usualFormat } from '../../../renderer/results/format.ts';

const facet = (field, value, count = 1) => ({ field, value, count });
const MAC = [facet('codec', 'ima4'), facet('channels', '1'), facet('rate', '22050')];
const sound = { channels: 1, rate: 22_050, codec: 'ima4' };

test("the format names only what differs from the install's usual one", () => {
  expect(shortFormat(sound, usualFormat(MAC))).toBe('');
  expect(shortFormat(sound, usualFormat([...MAC, facet('codec', 'adpcm')]))).toBe('IMA4');
  expect(shortFormat({ ...sound, channels: 2, rate: 44_100 }, usualFormat(MAC))).toBe('stereo 44k');
});

test('the column is needed only if a result is unusual', () => {
  expect(hasUnusualFormat([...MAC, facet('channels', '2', 0), facet('level', '3')])).toBe(false);
  expect(hasUnusualFormat([...MAC, facet('channels', '2')])).toBe(true);
});
