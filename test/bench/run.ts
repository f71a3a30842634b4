/** npm run bench -- [cd] [sample] [mixed] [tenfold] [--only cli|app] [--seed N] */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { timeCommandLine } from './command-line.ts';
import { report } from './report.ts';
import { scratchFolder } from './yardstick.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, seed: { type: 'string' } },
});
const freshSeed = Number(values.seed ?? Math.floor(Math.random() * 1e6));

const names = positionals.length > 0 ? positionals : ['cd'];
const results = {};
for (const name of names) results[name] = await measure(name);
console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores; Node ${process.version}; mixed has seed ${freshSeed}.\n`,
);
console.log(report(results));

async function measure(name) {
  const step = (text) => console.error(`${name}: ${text}…`);
  const scale = name === 'tenfold' ? 10 : 1;
  // Installs are read from the disk's cache. What is written goes to memory, as the yardstick's files do.
  const folder = mkdtempSync(join(tmpdir(), 'oni-sounds-bench-'));
  const setting = { scratch: scratchFolder(1.2e9 * scale), runs: scale > 1 ? 1 : 5 };
  try {
    step('building the install and timing SoX');
    const preparing = [join(import.meta.dirname, 'prepare.ts'), name, folder, String(freshSeed)];
    const { install, ...times } = JSON.parse(execFileSync(process.execPath, preparing, { encoding: 'utf8' }));
    if (values.only !== 'app') {
      step('timing the command line');
      Object.assign(times, await timeCommandLine(install, setting));
    }
    if (values.only !== 'cli') {
      step('timing the app');
      const { timeWindow } = await import('./window.ts');
      Object.assign(times, await timeWindow(install, setting));
    }
    return times;
  } finally {
    for (const path of [folder, setting.scratch]) rmSync(path, { recursive: true, force: true });
  }
}
