import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { partBeside, sweepFolder } from '../../../electron/library/export/hidden-files.ts';
import { writeText } from '../../../electron/library/export/writer.ts';
import { makeFolder } from '../../../electron/library/folders.ts';
import { filesIn, put, tempFolder } from '../../helpers.ts';

afterEach(() => vi.restoreAllMocks());
const textOf = (path) => fs.readFileSync(path, 'utf8');
const fail = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

test.each([true, false])(
  'exports at once with one process id never mix their files (hard links: %s)',
  async (links) => {
    const folder = tempFolder();
    const writers = ['0', '1'].map((own) =>
      fork(join(import.meta.dirname, 'racing-writer.ts'), [folder, own, `${links}`]),
    );
    const answers = () => Promise.all(writers.map(async (writer) => (await once(writer, 'message'))[0]));
    await answers();
    for (const writer of writers) writer.send(300);
    const [first, second] = await answers();
    first.forEach((result, i) => {
      expect([result, second[i]].sort()).toEqual(['kept', 'written']);
      expect(textOf(join(folder, `${i}.wav`))).toBe(`${result === 'written' ? 0 : 1} ${i}`);
    });
    expect(fs.readdirSync(folder)).toHaveLength(300);
  },
);

test('a file that a scanner holds for a moment is waited for, and one that stays busy fails alone', () => {
  const folder = tempFolder();
  const write = (name) => writeText({ path: join(folder, name), overwrite: true, text: name });
  const rename = vi.spyOn(fs, 'renameSync').mockImplementationOnce(fail('EBUSY')).mockImplementationOnce(fail('EBUSY'));
  expect(write('a')).toBe('written');
  rename.mockImplementation(fail('EBUSY'));
  vi.spyOn(fs, 'unlinkSync').mockImplementation(fail('EBUSY'));
  expect(() => write('b')).toThrow('EBUSY');
  rename.mockRestore();
  expect([write('c'), textOf(join(folder, 'c'))]).toEqual(['written', 'c']);
});

test('tidying that fails costs neither the write nor the export', async () => {
  const folder = tempFolder();
  vi.spyOn(fs, 'unlinkSync').mockImplementation(fail('EIO'));
  expect(writeText({ path: join(folder, 'a'), overwrite: false, text: 'a' })).toBe('written');
  fs.utimesSync(join(folder, 'a'), 0, 0);
  const remove = vi.spyOn(fs.promises, 'rm').mockImplementation(fail('EBUSY'));
  await sweepFolder(folder);
  expect(filesIn(folder)).toHaveLength(2);
  remove.mockRestore();
  await sweepFolder(folder);
  expect(filesIn(folder)).toEqual(['a']);
});

test("a sweep takes a dead process's files, and another computer's only once they are old", async () => {
  const folder = tempFolder();
  const dead = 2 ** 31 - 1;
  const live = put(partBeside(join(folder, 'a')));
  put(live.replace(`-${process.pid}-`, `-${dead}-`));
  const [young, old] = ['a', 'b'].map((id) => put(join(folder, `.oni-sounds-00000000-${dead}-${id}.part`)));
  fs.utimesSync(old, 0, 0);
  await sweepFolder(folder);
  expect(filesIn(folder).map((name) => join(folder, name))).toEqual([young, live]);
});

test("a folder that is there is not made again, which Windows refuses for a drive's root", () => {
  const folder = tempFolder();
  vi.spyOn(fs, 'mkdirSync').mockImplementation(fail('EPERM'));
  expect(() => makeFolder(folder)).not.toThrow();
  expect(() => makeFolder(join(folder, 'new'))).toThrow('EPERM');
});
