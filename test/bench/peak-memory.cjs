// Preloaded into a command, it writes the process's peak memory in bytes to a file.
/* eslint-disable @typescript-eslint/no-require-imports */
const { existsSync, readFileSync, writeFileSync } = require('node:fs');

const STATUS = '/proc/self/status';

if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => {
    // On Linux, maxRSS starts from the parent's.
    const kilobytes = existsSync(STATUS)
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]
      : process.resourceUsage().maxRSS;
    writeFileSync(process.env.PEAK_MEMORY_FILE, String(kilobytes * 1024));
  });
}
