import type { TaskName } from '../../shared/app-state.ts';
import type { Job } from '../library/library.ts';
import { emit } from './ipc.ts';

const PROGRESS_MS = 80;

/** The long work that the window shows a bar for, and can cancel. One of each name runs at a time. */
export class Tasks {
  readonly #running = new Map<TaskName, { controller: AbortController; done: Promise<unknown> }>();

  isRunning(task: TaskName): boolean {
    return this.#running.has(task);
  }

  run<T>(task: TaskName, work: (job: Required<Job>) => Promise<T>): Promise<T> {
    this.cancel(task);
    const controller = new AbortController();
    let reported = { step: '', time: 0 };
    const done = work({
      signal: controller.signal,
      onProgress(progress) {
        const recent = progress.step === reported.step && Date.now() - reported.time < PROGRESS_MS;
        if (controller.signal.aborted || recent) return;
        reported = { step: progress.step, time: Date.now() };
        emit('progress', { task, progress });
      },
    }).finally(() => {
      if (this.#running.get(task)?.controller !== controller) return;
      this.#running.delete(task);
      emit('progress', { task, progress: null });
    });
    this.#running.set(task, { controller, done });
    return done;
  }

  cancel(task: TaskName): void {
    this.#running.get(task)?.controller.abort();
  }

  /** Waits, so that no file is left half written. */
  async cancelAll(): Promise<void> {
    for (const task of this.#running.keys()) this.cancel(task);
    await Promise.allSettled(Array.from(this.#running.values(), ({ done }) => done));
  }
}
