/** npm run bench -- [cd] [sample] [mixed] [tenfold] [--only cli|app] [--seed N] */
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SAMPLE } from '../app/app.ts';
import { systemNode, timeCommandLine } from './command-line.ts';
import { buildInstall, buildOniTree } from './install.ts';
import { report } from './report.ts';
import { timeWindow } from './window.ts';
import { measureYardstick, scratchFolder } from './yardstick.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, seed: { type: 'string' } },
});
const freshSeed = Number(values.seed ?? Math.floor(Math.random() * 1e6));

const INSTALLS = {
  cd(folder) {
    const twins = {
      modded: buildInstall(join(folder, 'modded'), { seed: 1, edit: true }).folder,
      mac: buildInstall(join(folder, 'mac'), { seed: 1, edition: 'mac' }).folder,
      tree: buildOniTree(join(folder, 'tree'), { seed: 1 }).folder,
    };
    return { ...buildInstall(join(folder, 'cd'), { seed: 1 }), twins };
  },
  sample: () => ({
    folder: SAMPLE,
    loopingAmbient: 'mus_theme.amb',
    fiveSecondSound: 'wind.aif',
    subtitleWord: 'door',
  }),
  mixed: (folder) => buildInstall(folder, { seed: freshSeed, lengths: 'mixed' }),
  tenfold: (folder) => buildInstall(folder, { seed: 1, scale: 10 }),
};

const names = positionals.length > 0 ? positionals : ['cd'];
const unknown = names.find((name) => !Object.hasOwn(INSTALLS, name));
if (unknown) throw new Error(`There is no install named ${unknown}. There are: ${Object.keys(INSTALLS).join(', ')}.`);

const results = {};
for (const name of names) results[name] = await measure(name);
console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores; the command starts on Node ${systemNode()}; mixed has seed ${freshSeed}.\n`,
);
console.log(report(results));

async function measure(name) {
  const step = (text) => console.error(`${name}: ${text}…`);
  const scale = name === 'tenfold' ? 10 : 1;
  // Installs are read from the disk's cache. What is written goes to memory, as the yardstick's files do.
  const folder = mkdtempSync(join(tmpdir(), 'oni-sounds-bench-'));
  const setting = { scratch: scratchFolder(1.2e9 * scale), runs: scale > 1 ? 1 : 5 };
  try {
    step('building the install');
    const install = INSTALLS[name](folder);
    const times = {};
    // On the sample, S would be little more than the start of 21 processes.
    if (name !== 'sample')
      times.S = (step('timing SoX'), measureYardstick(install, { runs: scale > 1 ? 1 : 3 }).milliseconds);
    if (values.only !== 'app')
      Object.assign(times, (step('timing the command line'), await timeCommandLine(install, setting)));
    if (values.only !== 'cli') Object.assign(times, (step('timing the app'), await timeWindow(install, setting)));
    return times;
  } finally {
    for (const path of [folder, setting.scratch]) rmSync(path, { recursive: true, force: true });
  }
}
