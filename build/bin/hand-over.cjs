/* eslint-disable @typescript-eslint/no-require-imports */
'use strict';

const { spawn } = require('node:child_process');

const WINDOWS = process.platform === 'win32';

/** Runs `script` on the Node that the `node` package installs, and ends as that process ends. */
module.exports = function handOver(script, neededNode) {
  const refuse = (cause) => {
    console.error(
      `oni-sounds needs Node ${neededNode} or newer. This is Node ${process.versions.node}, and its own copy ${cause}.\n` +
        `Install Node ${neededNode}, or install oni-sounds again with --allow-scripts=node and without --ignore-scripts.`,
    );
    process.exit(2);
  };
  if (process.env.ONI_SOUNDS_HANDED_OVER) refuse('is too old');

  const child = spawn(findNode() ?? refuse('is missing'), [script, ...process.argv.slice(2)], {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
    env: { ...process.env, ONI_SOUNDS_HANDED_OVER: '1' },
    // In our process group, the child would get each Ctrl+C twice: from the terminal and from us. The second one would
    // interrupt the tidying up that the first one began.
    detached: !WINDOWS,
  });
  child.on('error', (error) => refuse(`can't start (${error.message})`));
  child.on('exit', (code, signal) => {
    if (!signal) process.exit(code);
    process.removeAllListeners(signal).kill(process.pid, signal);
    // Node itself ignores some signals, such as SIGPIPE.
    process.exitCode = 2;
  });
  relaySignals(child);
};

function findNode() {
  try {
    return require.resolve(WINDOWS ? 'node/bin/node.exe' : 'node/bin/node');
  } catch {
    return undefined;
  }
}

function relaySignals(child) {
  // A Windows console sends Ctrl+C to both processes, so this one only has to wait for the child to end.
  if (WINDOWS) return void process.on('SIGINT', () => {});
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGCONT']) process.on(signal, () => child.kill(signal));
  process.on('SIGTSTP', () => {
    child.kill('SIGSTOP');
    process.kill(process.pid, 'SIGSTOP');
  });
}
