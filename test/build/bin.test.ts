import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const WINDOWS = process.platform === 'win32';
const REPORT = `console.log(JSON.stringify({ parent: process.ppid, args: process.argv.slice(2) }));`;
// Ends by itself, so that a failed test leaves nothing behind.
const WAIT = `console.log('ready'); setTimeout(() => console.log('outlived'), 5000);`;

/** An installed package whose command line is `cli`. Returns Node's arguments to start it, posing as `version`. */
function install(cli: string, { version = '20.20.2', ownNode = true } = {}): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'oni-sounds-bin-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  cpSync(join(ROOT, 'build/bin'), join(folder, 'build/bin'), { recursive: true });
  mkdirSync(join(folder, 'out/main'), { recursive: true });
  writeFileSync(join(folder, 'out/main/cli.cjs'), cli);
  if (ownNode) symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'pose.cjs'), `Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
  return ['--require', join(folder, 'pose.cjs'), join(folder, 'build/bin/oni-sounds.cjs')];
}

const run = (args: string[], input = '') => spawnSync(process.execPath, args, { encoding: 'utf8', input });

/** Starts the command in a process group of its own, as a shell does, and waits until it is ready. */
async function start(cli: string) {
  const launcher = spawn(process.execPath, install(cli), { detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const lines: string[] = [];
  const reader = createInterface(launcher.stdout).on('line', (line) => lines.push(line));
  // The pipe closes only once both processes have gone.
  const ended = once(launcher, 'close').then(([code, signal]) => ({ code, signal, lines: lines.slice(1) }));
  await once(reader, 'line');
  return { pid: launcher.pid as number, ended };
}

test('a new enough Node runs the command line itself', () => {
  const { stdout } = run(install(REPORT, { version: '24.0.0', ownNode: false }));
  expect(JSON.parse(stdout).parent).toBe(process.pid);
});

test('an old Node hands over, with the arguments as they were', () => {
  const args = ['search', 'two words', '"*"', '', '--version'];
  const { stdout, pid } = run([...install(REPORT), ...args]);
  expect(JSON.parse(stdout)).toEqual({ parent: pid, args });
});

test('the three streams and the exit status pass through', () => {
  const input = 'x'.repeat(500_000);
  const cli = `process.stdin.pipe(process.stdout); console.error('damaged'); process.exitCode = 1;`;
  expect(run(install(cli), input)).toMatchObject({ stdout: input, stderr: 'damaged\n', status: 1 });
});

test('an old Node with nothing to hand over to says so, and loads nothing', () => {
  const { stdout, stderr, status } = run(install(REPORT, { ownNode: false }));
  expect(stderr).toMatch(/needs Node 24 or newer\. This is Node 20\.20\.2/);
  expect({ stdout, status }).toEqual({ stdout: '', status: 2 });
});

describe.skipIf(WINDOWS)('after a hand-over', () => {
  test.each([
    ['the whole group, as from a terminal', -1],
    ['the launcher alone', 1],
  ])('Ctrl+C sent to %s arrives once', async (_, sign) => {
    const tidy = `() => setTimeout(() => { console.log('tidied'); process.exit(2); }, 300)`;
    const { pid, ended } = await start(`process.once('SIGINT', ${tidy}); ${WAIT}`);
    process.kill(sign * pid, 'SIGINT');
    expect(await ended).toEqual({ code: 2, signal: null, lines: ['tidied'] });
  });

  test.each(['SIGTERM', 'SIGHUP', 'SIGKILL'])('%s ends both processes', async (signal) => {
    const { pid, ended } = await start(WAIT);
    process.kill(pid, signal);
    expect(await ended).toEqual({ code: null, signal, lines: [] });
  });
});
