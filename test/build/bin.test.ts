import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { put, tempFolder } from '../helpers.ts';

const BIN = join(import.meta.dirname, '../../build/bin/oni-sounds.cjs');

function runAs(node) {
  const pose = put(
    join(tempFolder(), 'pose.cjs'),
    `Object.defineProperty(process.versions, 'node', { value: '${node}' });`,
  );
  return spawnSync(process.execPath, ['--require', pose, BIN, '--version'], { encoding: 'utf8' });
}

test('Node 26 runs the command line', () => {
  expect(runAs('26.0.0')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('an older Node is told which one is needed', () => {
  const stderr = 'oni-sounds needs Node 26 or newer. This is Node 24.18.1.\n';
  expect(runAs('24.18.1')).toMatchObject({ status: 2, stdout: '', stderr });
});
