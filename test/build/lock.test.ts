import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { put, tempFolder } from '../helpers.ts';

const ROOT = join(import.meta.dirname, '../..');
const sqliteIn = (lock) => lock.packages['node_modules/better-sqlite3'];
const lockIn = (folder) => JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));

test('the lock file tells npm 10 not to compile SQLite, and that is put back when npm drops it', () => {
  const [lock, cwd] = [lockIn(ROOT), tempFolder()];
  expect(sqliteIn(lock).gypfile).toBe(false);
  delete sqliteIn(lock).gypfile;
  put(join(cwd, 'package-lock.json'), JSON.stringify(lock));
  execFileSync(process.execPath, [join(ROOT, 'build/scripts/mend-lock.js')], { cwd });
  expect(lockIn(cwd)).toEqual(lockIn(ROOT));
});
