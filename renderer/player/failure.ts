import { useApp } from '../app/store.ts';
import { useResults } from '../results/store.ts';

/**
 * Asking for audio can reveal that its file has changed, and the list then moves on to the new sound. This holds the
 * error back until the list is fetched again, so that it reaches only a caller that still wants the same audio.
 */
export async function failOnceSettled(error: unknown): Promise<never> {
  useApp().rowsRevision++;
  await useResults().settled();
  throw error;
}
