/** Builds an install, measures S on it, and prints both as JSON. Its memory would slow every process that is timed. */
import { join } from 'node:path';
import { buildInstall, buildOniTree } from './install.ts';
import { measureYardstick } from './yardstick.ts';

const [name, folder, freshSeed] = process.argv.slice(2);

const INSTALLS = {
  cd() {
    const twins = {
      modded: buildInstall(join(folder, 'modded'), { seed: 1, edit: true }).folder,
      mac: buildInstall(join(folder, 'mac'), { seed: 1, edition: 'mac' }).folder,
      tree: buildOniTree(join(folder, 'tree'), { seed: 1 }).folder,
    };
    return { ...buildInstall(join(folder, 'cd'), { seed: 1 }), twins };
  },
  sample: () => ({
    folder: join(import.meta.dirname, '../../build/sample'),
    loopingAmbient: 'mus_theme.amb',
    fiveSecondSound: 'c01_01_01alpha.aif',
    subtitleWord: 'door',
  }),
  mixed: () => buildInstall(folder, { seed: Number(freshSeed), lengths: 'mixed' }),
  tenfold: () => buildInstall(folder, { seed: 1, scale: 10 }),
};

if (!Object.hasOwn(INSTALLS, name)) throw new Error(`${name} is not one of: ${Object.keys(INSTALLS).join(', ')}.`);
const install = INSTALLS[name]();
// On the sample, S would be little more than the start of a few processes.
const S =
  install.seed === undefined ? undefined : measureYardstick(install, { runs: install.scale > 1 ? 1 : 5 }).milliseconds;
console.log(JSON.stringify({ install, S }));
