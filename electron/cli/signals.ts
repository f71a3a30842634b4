import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs work that has to tidy up after Ctrl+C. The process then dies by the signal, because only that stops a shell's
 * loop. A second signal ends it at once.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  function stopListening(): void {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
  function interrupt(name: NodeJS.Signals): void {
    stopListening();
    process.once('exit', () => dieBy(name));
    controller.abort();
  }
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    // A signal that came during the last step is delivered in the event loop's next whole turn.
    await setImmediate();
    await setImmediate();
    stopListening();
  }
}

function dieBy(name: NodeJS.Signals): void {
  // A signal can't end a process on Windows, or a container's first process. Those exit with the status that a shell
  // shows for the signal.
  process.exitCode = 128 + constants.signals[name];
  if (process.platform !== 'win32') process.kill(process.pid, name);
}
