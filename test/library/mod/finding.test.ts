import { expect, test } from 'vitest';
import { Keeper, rowsToKeep, transcriptOf, UserStore } from '../../../electron/library/library.ts';
import { FAVOURITES } from '../../../shared/model.ts';
import { SAMPLE } from '../../helpers.ts';
import { find, open, rowsOf } from '../open.ts';
import { openWith } from './build.ts';
import { toneWav, writeProject } from './project.ts';

const project = writeProject({ 'door_close.wav': toneWav(500), 'wind.wav': toneWav(600) });

function toKeep(install, query) {
  const ids = rowsOf(install, query).map(({ id }) => id);
  return install.readNow(rowsToKeep, FAVOURITES, ids);
}

test.each(['level:1', 'level:2', 'level:19', 'not-in:1', 'not-in:19'])(
  '%s finds the same names when some sounds are replaced',
  async (query) => {
    const [plain, modded] = [await open(SAMPLE), await openWith(SAMPLE, project)];
    expect(find(modded, query)).toEqual(find(plain, query));
  },
);

test('a replacement is kept where its original is, and the original where the replacement is', async () => {
  const user = new UserStore(':memory:');
  const keeper = new Keeper(user);
  const [plain, modded] = [await open(SAMPLE, { user }), await openWith(SAMPLE, project, { user })];
  keeper.add(FAVOURITES, toKeep(plain, 'door_close level:19'));
  expect(keeper.add(FAVOURITES, toKeep(modded, 'door_close OR wind'))).toBe(1);

  const kept = (install) =>
    rowsOf(install, 'is:favourite').map(({ name, levels, favourite }) => [name, levels, favourite]);
  expect(kept(modded)).toEqual([
    ['door_close.aif', [0], true],
    ['wind.aif', [0], true],
  ]);
  expect(kept(plain)).toEqual([
    ['door_close.aif', [19], true],
    ['wind.aif', [2], true],
  ]);
  keeper.remove(FAVOURITES, toKeep(modded, 'is:favourite'));
  expect([kept(plain), kept(modded)]).toEqual([[], []]);
});

test('a dubbed line that no script plays stays in its levels of the transcript', async () => {
  const modded = await openWith(SAMPLE, writeProject({ 'fry_taunt1.wav': toneWav(500) }));
  const lines = modded.readNow(transcriptOf).filter(({ sound }) => sound === 'fry_taunt1.aif');
  expect(lines.map(({ level }) => level)).toEqual([2, 19]);
});
