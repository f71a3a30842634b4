// npm runs this after `npm ci`, before `npm pack`, and in its own clone when it installs from a git URL.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

// For `npm install -g git+…`, npm should first install the dependencies of its temporary clone. But it passes
// `--global` to that step. So the step installs none, and leaves a link to the clone where the package must go.
const misled = process.env.npm_config_global === 'true' && !existsSync('node_modules/electron-vite');
const inNpmsClone = '_PACOTE_NO_PREPARE_' in process.env;
if (misled && inNpmsClone) undoLink();

// `npm ci` runs this script again, and that builds.
const { status } = spawnSync(misled ? 'npm ci --include=dev --prefix .' : 'npm run -s build', {
  env: { ...process.env, npm_config_global: 'false' },
  shell: true,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;

/**
 * The folder that the link replaced was still empty only because package.json has `bundleDependencies`: npm unpacks
 * such a package before any of its dependencies.
 */
function undoLink(): void {
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), manifest.name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync('.')) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
