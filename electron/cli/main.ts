import { Pool } from '../library/workers/pool.ts';

const DECODING = ['index', 'export', 'render', 'compare', 'diff', 'verify'];

// A thread takes longer to start than the rest of the program takes to load, so the two go on side by side.
const pool = new Pool();
if (DECODING.includes(process.argv[2])) void pool.wake();
setImmediate(async () => {
  const { runProgram } = await import('./program.ts');
  await runProgram(pool);
  await pool.close();
});
