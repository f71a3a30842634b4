import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { median } from './timing.ts';

const LAUNCHER = join(import.meta.dirname, '../../build/bin/oni-sounds.cjs');
export const REPLACEMENT = join(import.meta.dirname, '../../build/sample/try/project/door_open.wav');
export const CLIP = join(import.meta.dirname, '../../build/sample/try/clip.wav');
const RENDER_SECONDS = 600;

/** Whole-process times of the command line, in milliseconds. */
export async function timeCommandLine(install, { scratch, runs }) {
  const [home, out, peak] = ['home', 'out', 'peak'].map((name) => join(scratch, name));
  const remove = (...paths) => paths.forEach((path) => rmSync(path, { recursive: true, force: true }));

  function run(args, env = {}) {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [LAUNCHER, ...args], {
      env: { ...process.env, ONI_SOUNDS_HOME: home, ...env },
      maxBuffer: Infinity,
    });
    if (status !== 0 && !(status === 1 && ['check', 'diff'].includes(args[0])))
      throw new Error(`${args.join(' ')}: ${stderr}`);
    return performance.now() - start;
  }
  const time = (args, ...stale) => median(runs, () => (remove(out, ...stale), run(args)));
  function peakMemory(args) {
    remove(home, out, peak);
    run(args, { NODE_OPTIONS: `--require "${join(import.meta.dirname, 'peak-memory.cjs')}"`, PEAK_MEMORY_FILE: peak });
    return Number(readFileSync(peak, 'utf8')) / 1e6;
  }

  const { folder, twins } = install;
  const exporting = ['export', folder, '--out', out];
  const rendering = [
    'render',
    folder,
    install.loopingAmbient,
    '--out',
    join(out, 'a.wav'),
    '--seed',
    '1',
    '--seconds',
    `${RENDER_SECONDS}`,
  ];
  const times = { memory: Math.max(...[['index', folder], exporting, rendering].map(peakMemory)) };
  times.exportCold = await time(exporting, home);
  times.index = await time(['index', folder], home);

  // Taken in turns, so that a slow moment of the machine falls on all alike.
  const quick = {
    version: ['--version'],
    search: ['search', folder, 'door'],
    searchText: ['search', folder, `text:${install.subtitleWord}`],
    show: ['show', folder, install.fiveSecondSound],
    duplicates: ['duplicates', folder],
    check: ['check', folder],
    transcript: ['transcript', folder],
  };
  const rounds = Array.from({ length: 15 }, () => Object.values(quick).map((args) => run(args)));
  for (const [i, name] of Object.keys(quick).entries())
    times[name] = await median(rounds.length, (round) => rounds[round][i]);

  const similar = ['similar', folder, install.fiveSecondSound];
  // Each round starts from an index with no fingerprints.
  const byEar = Array.from({ length: runs }, () => {
    remove(home);
    run(['index', folder]);
    return { fingerprints: run(similar), similar: run(similar), near: run(['duplicates', folder, '--near']) };
  });
  for (const name of Object.keys(byEar[0])) times[name] = await median(runs, (round) => byEar[round][name]);
  times.identify = await time(['identify', folder, CLIP]);

  times.export = await time(exporting);
  times.exportCopies = await time([...exporting, '--all-copies']);
  times.exportRate = await time([...exporting, 'c01_01_0', '--rate', '48000']);
  const project = join(scratch, 'project');
  cpSync(REPLACEMENT, join(project, install.fiveSecondSound.replace(/aif$/, 'wav')));
  times.mod = await time(['mod', folder, project, '--out', out]);
  times.searchWith = await time(['search', folder, 'door', '--with', project]);
  times.verify = await time(['verify', folder]);
  times.render = (RENDER_SECONDS * 1000) / (await time(rendering));
  if (twins) {
    for (const twin of [twins.modded, twins.mac]) run(['index', twin]);
    times.diff = await time(['diff', folder, twins.modded]);
    times.diffMac = await time(['diff', folder, twins.mac]);
    times.exportMac = await time(['export', twins.mac, '--out', out]);
    times.indexMac = await time(['index', twins.mac], home);
    times.indexTree = await time(['index', twins.tree], home);
    times.searchTree = await time(['search', twins.tree, 'door']);
  }
  remove(home, out, project);
  return times;
}
