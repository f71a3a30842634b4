import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const read = (pattern) => globSync(pattern, { cwd: ROOT }).map((file) => readFileSync(join(ROOT, file), 'utf8'));
const [notices] = read('build/licenses/README.txt');
const entries = read('out/*/licenses.md').flatMap((list) => list.split(/^## (?=\S+ - \d)/m).slice(1));
const nameOf = (entry) => entry.split(' ')[0];

test('every bundled package has a licence text, in the lists that the build makes or in our notices', () => {
  const withText = entries.filter((entry) => entry.trim().includes('\n')).map(nameOf);
  // A package that is itself a bundle names the files that it was made from.
  const inside = entries.flatMap((entry) => read(`node_modules/${nameOf(entry)}/*.js`));
  const named = [...inside, ...read('out/preload/*.cjs'), ...read('renderer/index.html')].flatMap((code) =>
    Array.from(code.matchAll(/(?:^\/\/ \S*|href="\.\.\/)node_modules\/((?:@[\w-]+\/)?[\w.-]+)/gm), ([, name]) => name),
  );
  const all = [...new Set([...entries.map(nameOf), ...named])];
  expect(all).toEqual(expect.arrayContaining(['@vue/shared', 'codec-parser', '@fontsource-variable/inter']));
  expect(all.filter((name) => !withText.includes(name) && !notices.includes(name))).toEqual([]);
});

test('the npm package has the notices, and every text that they name', () => {
  const { files } = JSON.parse(read('package.json')[0]);
  expect(files).toEqual(expect.arrayContaining(['build/licenses', 'out/main/licenses.md']));
  for (const name of notices.match(/[\w.-]+\.txt/g)) expect(read(`build/licenses/${name}`), name).toHaveLength(1);
});
