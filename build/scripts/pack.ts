// Packs the app around the Electron that `npm start` uses, so it downloads nothing more. Arguments go to electron-builder.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findElectron } from './find-electron.ts';
import { ROOT, run, script } from './script.ts';

const BUILDER = [process.execPath, join(ROOT, 'node_modules/electron-builder/cli.js')];
const OPTIONS = ['--dir', '--config', 'build/electron-builder.config.ts'];

script(() => {
  const folder = dirname(findElectron().replace(/\.app\/Contents\/MacOS\/[^/]+$/, '.app'));
  const version = readFileSync(join(folder, 'version'), 'utf8').trim();
  const runtime = [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
  return run([...BUILDER, ...OPTIONS, ...runtime, ...process.argv.slice(2)], { cwd: ROOT });
});
