import runBatch from '../../../electron/library/workers/tasks.ts';

/** The real tasks, in a thread that dies when it has to read an input that holds the word "fatal". */
export default function run(batch) {
  const text = JSON.stringify(batch.inputs);
  if (text.includes('fatal') && !text.includes('unreadable') && batch.task !== 'publish') process.exit(1);
  return runBatch(batch);
}
