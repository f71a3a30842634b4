import { expect, test } from 'vitest';
import { findInstalls } from '../../../electron/library/install/find.ts';
import { readSource } from '../../../electron/library/install/read-source.ts';
import { listSources } from '../../../electron/library/install/sources.ts';
import { group, subtitles, writeLevel } from '../../fixtures/index.ts';
import { tempFolder } from '../../helpers.ts';

async function factsOf(instances) {
  const folder = tempFolder();
  writeLevel(folder, 'level0_Final', instances);
  const sources = await listSources((await findInstalls(folder))[0]);
  return readSource(sources[0]);
}

test('groups that all claim the same bytes are refused once they pass the limit', async () => {
  const large = group('large', { permutations: Array(19_000).fill('a.aif') });
  const header = { offset: 32, size: 32 + 19_000 * 0x34 };
  const { cues, problems } = await factsOf([
    large,
    ...Array.from({ length: 600 }, (_, i) => group(`g${i}`, { header })),
  ]);
  expect(cues).toHaveLength(3);
  expect(problems).toHaveLength(598);
  expect(problems[0].cause).toMatch(/bytes that items share in level0_Final.raw .* over the limit/);
});

test('subtitles that all claim the same bytes are one problem', async () => {
  const header = { count: 50_000, offsets: Array(50_000).fill(0) };
  const facts = await factsOf([subtitles({ key: 'x'.repeat(4000) }, { header })]);
  expect(facts.subtitles.length).toBeLessThan(600);
  expect(facts.problems).toMatchObject([{ name: 'subtitles', cause: expect.stringContaining('share') }]);
});
