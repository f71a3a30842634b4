import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Pool } from '../../../electron/library/workers/pool.ts';
import { sound } from '../../fixtures/index.ts';
import { namesOf, tempFolder } from '../../helpers.ts';
import { contentsOf, open, pool, writeGame } from '../open.ts';

function poolOf(file) {
  const own = new Pool(1, join(import.meta.dirname, file));
  onTestFinished(() => own.close());
  return own;
}

test('a crash fails its task, leaves no call pending, and the pool goes on', async () => {
  const crashing = poolOf('crashing-tasks.ts');
  const results = await Promise.allSettled(['fatal', 1, 2, 3, 4].map((input) => crashing.run('wake', input)));
  expect(results[0].reason.message).toContain('a worker thread failed');
  await expect(crashing.run('wake', 5)).resolves.toBeUndefined();
});

test('a file that crashes its worker costs no other file, and is read again next time', async () => {
  const folder = writeGame({ '1_fatal': [sound('a')], 2: [sound('b')], 3: [sound('c')] });
  const indexes = tempFolder();
  const first = await open(folder, { indexes, pool: poolOf('crashing-tasks.ts') });
  expect(contentsOf(first).problems).toMatchObject([
    { file: 'level1_fatal.dat', cause: expect.stringContaining('worker') },
  ]);
  expect(namesOf(contentsOf(first).sounds)).toEqual(['b', 'c']);
  await first.close();
  expect(namesOf(contentsOf(await open(folder, { indexes })).sounds)).toEqual(['a', 'b', 'c']);
});

test('a worker that cannot start fails every call', async () => {
  const broken = poolOf('no-such-file.ts');
  await expect(broken.run('wake', 1)).rejects.toThrow('a worker thread failed');
  await expect(broken.run('wake', 2)).rejects.toThrow('a worker thread failed');
});

test('progress reaches its total, and a cancel starts nothing more', async () => {
  const items = Array.from({ length: 100 }, (_, i) => i);
  const [done, fractions] = [[], []];
  const work = { step: 'reading', input: String, bytes: () => 1e6, done: (item) => done.push(item) };
  await pool.each('wake', items, { ...work, onProgress: ({ done, total }) => fractions.push(done / total) });
  expect([done.splice(0).length, fractions.at(-1)]).toEqual([100, 1]);

  const controller = new AbortController();
  await pool.each('wake', items, { ...work, signal: controller.signal, onProgress: () => controller.abort() });
  expect(done.length).toBeLessThan(10);
});
