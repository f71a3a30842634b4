import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import type { Piscina } from 'piscina';
import type { Progress } from '../../../shared/progress.ts';
import { causeOf, Stale } from '../errors.ts';
import { queue, type Job } from '../job.ts';
import type { Failure, Reply, TaskInput, TaskOutput, Task } from './tasks.ts';

/** Beside this file, both in the source and in the build. */
const TASKS = join(import.meta.dirname, `tasks${extname(import.meta.filename)}`);
/** More threads than this only wait for the disk, and each costs memory. */
const MOST_THREADS = 4;
/** A batch takes some tens of milliseconds, which bounds how long a cancel waits. */
const BATCH_BYTES = 2_000_000;
const ITEM_BYTES = 10_000;

export type Outcome<Value> = { ok: true; value: Value } | { ok: false; error: Error };

export interface PoolJob extends Job {
  /** Nobody waits for it, so it gives way to the pool's other work. */
  background?: boolean;
}

export interface Work<T extends Task, Item> extends PoolJob {
  step: Progress['step'];
  input: (item: Item) => TaskInput<T>;
  /** Roughly how many stored bytes the item makes a worker go through. */
  bytes: (item: Item) => number;
  done: (item: Item, outcome: Outcome<TaskOutput<T>>) => void;
}

interface Done<T extends Task, Item> {
  done?: (item: Item, value: TaskOutput<T>) => void;
}

/** Runs of items for a task that takes several at once, each about one batch of work. */
export function inBatches<Item>(items: Item[], bytesOf: (item: Item) => number): { items: Item[]; bytes: number }[] {
  const batches: { items: Item[]; bytes: number }[] = [];
  for (const item of items) {
    let batch = batches.at(-1);
    if (!batch || batch.bytes >= BATCH_BYTES) batches.push((batch = { items: [], bytes: 0 }));
    batch.items.push(item);
    batch.bytes += bytesOf(item);
  }
  return batches;
}

function errorOf({ cause, stale, code }: Failure): Error {
  return stale ? new Stale(stale, cause) : Object.assign(new Error(cause), { code });
}

/** Threads start on first use: a command that needs none never pays for them. */
export class Pool {
  readonly #threads: number;
  readonly #filename: string;
  readonly #retries = queue();
  readonly #foreground = new Set<Promise<unknown>>();
  #piscina?: Promise<Piscina>;
  #closed = false;

  constructor(threads = Math.min(availableParallelism(), MOST_THREADS), filename = TASKS) {
    this.#threads = threads;
    this.#filename = filename;
  }

  async run<T extends Task>(task: T, input: TaskInput<T>): Promise<TaskOutput<T>> {
    const [outcome] = await this.#runBatch(task, [input]);
    if (outcome.ok) return outcome.value;
    throw outcome.error;
  }

  /** Runs the task on every item that it can, and then throws the first failure or the cancel. */
  async all<T extends Task, Item>(
    task: T,
    items: Item[],
    work: Omit<Work<T, Item>, 'done'> & Done<T, Item>,
  ): Promise<void> {
    let failure: Error | undefined;
    await this.each(task, items, {
      ...work,
      done: (item, outcome) => (outcome.ok ? work.done?.(item, outcome.value) : (failure ??= outcome.error)),
    });
    work.signal?.throwIfAborted();
    if (failure) throw failure;
  }

  /** Runs the task on every item, in batches. After a cancel, it returns once the running batches are done. */
  async each<T extends Task, Item>(task: T, items: Item[], work: Work<T, Item>): Promise<void> {
    const cost = (item: Item): number => work.bytes(item) + ITEM_BYTES;
    const total = items.reduce((sum, item) => sum + cost(item), 0);
    const batchBytes = Math.min(BATCH_BYTES, total / this.#threads / 4);
    let next = 0;
    let done = 0;
    const feed = async (): Promise<void> => {
      while (next < items.length && !work.signal?.aborted) {
        if (work.background && this.#foreground.size > 0) {
          await Promise.allSettled(this.#foreground);
          continue;
        }
        const batch: Item[] = [];
        let bytes = 0;
        for (; next < items.length && bytes < batchBytes; bytes += cost(items[next++])) batch.push(items[next]);
        const outcomes = await this.#runBatch(task, batch.map(work.input));
        batch.forEach((item, i) => work.done(item, outcomes[i]));
        work.onProgress?.({ step: work.step, done: (done += bytes), total });
      }
    };
    const fed = Promise.all(Array.from({ length: this.#threads * 2 }, feed)).finally(() =>
      this.#foreground.delete(fed),
    );
    if (!work.background) this.#foreground.add(fed);
    await fed;
  }

  /** Starts every thread ahead of need. */
  async wake(): Promise<void> {
    await Promise.allSettled(Array.from({ length: this.#threads }, () => this.#send('wake', [undefined])));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#piscina)?.destroy();
  }

  #runBatch<T extends Task>(task: T, inputs: TaskInput<T>[]): Promise<Outcome<TaskOutput<T>>[]> {
    // A crash loses all the inputs that its thread had. We try them again one by one, so only the one that caused it
    // fails.
    const alone = (input: TaskInput<T>): Promise<Outcome<TaskOutput<T>>> =>
      this.#retries(() => this.#send(task, [input])).then(
        ([outcome]) => outcome,
        (error) => ({ ok: false, error: new Error(`a worker thread failed: ${causeOf(error)}`) }),
      );
    return this.#send(task, inputs).catch(() => Promise.all(inputs.map(alone)));
  }

  async #send<T extends Task>(task: T, inputs: TaskInput<T>[]): Promise<Outcome<TaskOutput<T>>[]> {
    const piscina = await (this.#piscina ??= this.#start());
    if (this.#closed) throw new Error('the pool is closed');
    // The file is named here, and not when the pool starts. There, a file that can't be loaded would make every call
    // wait for ever.
    const replies: Reply<TaskOutput<T>>[] = await piscina.run({ task, inputs }, { filename: this.#filename });
    return replies.map((reply) => (reply.ok ? reply : { ok: false, error: errorOf(reply) }));
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const piscina = new Piscina({
      minThreads: this.#threads,
      maxThreads: this.#threads,
      // A worker holds a second batch, so it never waits for the main thread.
      concurrentTasksPerWorker: 2,
      recordTiming: false,
      // Without this limit, V8 lets each thread keep more garbage the more memory the machine has.
      resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 2000 },
    });
    // A thread that dies while idle has no task to fail, and is replaced.
    return piscina.on('error', () => {});
  }
}
