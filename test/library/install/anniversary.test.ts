import { renameSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { findInstalls } from '../../../electron/library/library.ts';
import { writeOni } from '../../fixtures/index.ts';
import { tempFolder } from '../../helpers.ts';
import { contentsOf, noisy, open, writeGame } from '../open.ts';

function writePacked(folder, level, instances) {
  writeGame({ [level]: instances }, { folder });
  renameSync(join(folder, `level${level}_Final.dat`), join(folder, `level${level}_Final.oni`));
  return join(folder, `level${level}_Final.oni`);
}

const VANILLA = {
  'side by side': (folder, level, instances) => writePacked(folder, level, instances),
  'in a folder each': (folder, level, instances) => writePacked(join(folder, `level${level}_Final`), level, instances),
  'as single resources': (folder, level, [one]) =>
    writeOni(join(folder, `level${level}_Final/SNDD${one.name}.oni`), one),
};

test('a whole level under the extension .oni opens by either of its files', async () => {
  const path = writePacked(tempFolder(), 3, [noisy('a', 1), noisy('b', 2)]);
  for (const file of [path, path.replace(/oni$/, 'raw')]) {
    expect(contentsOf(await open(file))).toMatchObject({ sounds: [{ levels: [3] }, { name: 'b' }], problems: [] });
  }
});

test.each(Object.keys(VANILLA))(
  "the installer's untouched levels, %s, and its packages are two data sets",
  async (how) => {
    const root = join(tempFolder(), 'AEInstaller');
    VANILLA[how](join(root, 'vanilla'), 0, [noisy('a', 1)]);
    VANILLA[how](join(root, 'vanilla'), 1, [noisy('b', 2)]);
    writeOni(join(root, 'packages/60000Mod/oni/win_only/level0_Final/SNDDa.oni'), noisy('a', 3));
    expect((await findInstalls(root)).map(({ path }) => relative(root, path)).sort()).toEqual(['packages', 'vanilla']);
    expect(contentsOf(await open(join(root, 'vanilla')))).toMatchObject({
      sounds: [
        { name: 'a', levels: [0] },
        { name: 'b', levels: [1] },
      ],
      problems: [],
    });
  },
);
