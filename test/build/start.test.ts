import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');

/** Runs the start script on a make-believe machine, whose `programs` are shell scripts. */
function start(args: string[], { programs = {}, uid = 1000, display = ':0' } = {}) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'oni-sounds-start-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, body] of Object.entries({ electron: 'printf "%s\\n" "$(pwd)" "$@"', ...programs })) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${body}`, { mode: 0o755 });
  }
  const pose = `data:text/javascript,process.getuid = () => ${uid}`;
  const result = spawnSync(process.execPath, ['--import', pose, join(ROOT, 'build/scripts/start.ts'), ...args], {
    encoding: 'utf8',
    env: { PATH: folder, INIT_CWD: folder, DISPLAY: display, ONI_SOUNDS_ELECTRON: join(folder, 'electron') },
  });
  return { ...result, folder, lines: result.stdout.split('\n').slice(0, -1) };
}

describe.runIf(process.platform === 'linux')('npm start', () => {
  test("opens the app in its sandbox, from the user's folder", () => {
    const { lines, folder, status } = start(['games/Oni 1.0']);
    expect(lines).toEqual([folder, ROOT, 'games/Oni 1.0']);
    expect(status).toBe(0);
  });

  test('switches the sandbox off for root', () => {
    expect(start([], { uid: 0 }).lines).toContain('--no-sandbox');
  });

  test('with no display, gives the commands for the same install', () => {
    const { stderr, status, lines } = start(['games/Oni 1.0'], { display: '' });
    expect(stderr).toContain('There is no display');
    expect(stderr).toContain('npm run -s cli -- export "games/Oni 1.0" --out sounds');
    expect({ status, lines }).toEqual({ status: 2, lines: [] });
  });

  test('names the libraries that are missing', () => {
    const ldd = `printf '\\tlibnss3.so => not found\\n\\tlibc.so.6 => /lib/libc.so.6\\n\\tlibgbm.so.1 => not found\\n'`;
    const { stderr, status, lines } = start([], { programs: { ldd } });
    expect(stderr).toContain('missing: libnss3.so, libgbm.so.1.');
    expect(stderr).toContain('npm run -s cli -- search --sample');
    expect({ status, lines }).toEqual({ status: 2, lines: [] });
  });

  test('explains a sandbox that cannot start, and does not try without it', () => {
    const { stderr, folder, lines } = start([], { programs: { electron: 'echo "$@"; exit 133', unshare: 'exit 1' } });
    expect(stderr).toContain(`sudo chmod 4755 '${folder}/chrome-sandbox'`);
    expect(lines).toEqual([ROOT]);
  });

  test('does not blame the sandbox for another failure', () => {
    expect(start([], { programs: { electron: 'exit 7', unshare: 'exit 0' } })).toMatchObject({ stderr: '', status: 7 });
  });
});
