import { SANDBOX_ARGS } from './desktop.ts';
import { openApp } from './open-app.ts';
import { ROOT, run, USER_FOLDER } from './script.ts';

const args = process.argv.slice(2);

openApp(args, (electron) => run([electron, ROOT, ...SANDBOX_ARGS, ...args], { cwd: USER_FOLDER }));
