import runBatch from '../../../electron/library/workers/tasks.ts';

/** The real tasks, in a thread that dies on any input that holds the word "fatal". */
export default function run(batch) {
  if (JSON.stringify(batch.inputs).includes('fatal')) process.exit(1);
  return runBatch(batch);
}
