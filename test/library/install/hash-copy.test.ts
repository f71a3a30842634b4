import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audioOf } from '../../../electron/library/catalog/items.ts';
import { hashCopy } from '../../../electron/library/install/hash-copy.ts';
import { tempFolder } from '../../helpers.ts';
import { noisy, openGame } from '../open.ts';

test('a copy is hashed itself unless its twin can be read and is the same', async () => {
  const { catalog } = await openGame({ 1: [noisy('a', 1), noisy('b', 2)] });
  const [{ path, offset, size, format, hash }, other] = catalog.sounds.map((sound) => audioOf(sound));
  const twins = [
    [path, offset],
    [path, other.offset],
    [join(tempFolder(), 'gone.raw'), 0],
  ];
  expect(twins.map((twin) => hashCopy([path, offset, size, format, twin]))).toEqual([null, { hash }, { hash }]);
});
