import { join, resolve } from 'node:path';
import { SANDBOX_ARGS } from './desktop.ts';
import { openApp } from './open-app.ts';
import { ROOT, run, USER_FOLDER } from './script.ts';

const ELECTRON_VITE = join(ROOT, 'node_modules/electron-vite/bin/electron-vite.js');
const OPTIONS = ['--watch', '--config', 'build/electron.vite.config.ts'];
// electron-vite starts the app in the root.
const args = process.argv.slice(2).map((arg) => (arg.startsWith('-') ? arg : resolve(USER_FOLDER, arg)));

openApp(args, (electron) =>
  run([process.execPath, ELECTRON_VITE, 'dev', ...OPTIONS, '--', ...SANDBOX_ARGS, ...args], {
    env: { ...process.env, ELECTRON_EXEC_PATH: electron },
  }),
);
