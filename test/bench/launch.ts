import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { percentile } from './timing.ts';

const ROUNDS = 9;

/** From starting the process to the first painted frame, without Playwright, whose debugger would slow both. */
export async function timeLaunch(home) {
  const times = { empty: [], app: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const which of Object.keys(times)) times[which].push(await launch(which, home));
  }
  const middle = (which, moment) =>
    percentile(
      times[which].map((time) => time[moment]),
      0.5,
    );
  return {
    launchEmpty: middle('empty', 'ready'),
    launch: middle('app', 'ready'),
    launchSearch: middle('app', 'searched'),
  };
}

async function launch(which, home) {
  const start = performance.now();
  const args = [join(import.meta.dirname, 'launch-probe.cjs'), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const child = spawn(process.env.ONI_SOUNDS_ELECTRON, args, {
    env: { ...process.env, ONI_SOUNDS_HOME: home, LAUNCH: which },
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 60_000,
  });
  const time = {};
  createInterface(child.stdout).on('line', (moment) => (time[moment] = performance.now() - start));
  await once(child, 'close');
  if (time.ready === undefined) throw new Error(`The ${which} window never painted.`);
  return time;
}
