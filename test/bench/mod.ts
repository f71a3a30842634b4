// Times the builds of a mod: node test/bench/mod.ts <install>, after npm run build.
// The project is an export of the whole install, in which every 24th file is played backwards.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CLI = join(import.meta.dirname, '../../out/main/cli.cjs');
const [install] = process.argv.slice(2);
if (!install) throw new Error('Name an install.');

const scratch = mkdtempSync(join(tmpdir(), 'oni-sounds-mod-'));
const [project, out] = [join(scratch, 'project'), join(scratch, 'out')];
const options = { env: { ...process.env, ONI_SOUNDS_HOME: join(scratch, 'home') }, maxBuffer: 1 << 28 };
const run = (...args) => execFileSync(process.execPath, [CLI, ...args], { ...options, stdio: 'pipe' });

function timed(label, ...args) {
  const start = performance.now();
  const output = run(...args);
  console.log(`${label}: ${((performance.now() - start) / 1000).toFixed(2)} s`);
  return output;
}

function reverse(file) {
  const bytes = readFileSync(join(project, file));
  const data = bytes.lastIndexOf('data', 4096) + 8;
  bytes.subarray(data).reverse().swap16();
  writeFileSync(join(project, file), bytes);
}

try {
  run('export', install, '--out', project);
  // A name with variants has a mark after a second dot, and only one of its files may be edited.
  const files = readdirSync(project).filter((file) => /^[^.]+\.wav$/.test(file));
  files.filter((_, i) => i % 24 === 0).forEach(reverse);
  const build = ['mod', install, project, '--out', out, '--json'];
  const { sounds, unchanged } = JSON.parse(timed('First build', ...build));
  timed('Nothing changed', ...build);
  reverse(files[1]);
  timed('One more file edited', ...build);
  timed('First search --with', 'search', install, 'door', '--with', project);
  timed('Next search --with', 'search', install, 'door', '--with', project);
  const seconds = Math.round(sounds.reduce((sum, sound) => sum + sound.seconds, 0));
  console.log(`${sounds.length} edited files with ${seconds} s of audio, and ${unchanged.length} unchanged files.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
