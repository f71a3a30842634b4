import { useApp } from '../app/store.ts';
import { useResults } from '../results/store.ts';

/**
 * Asking for audio can reveal that its file is changing. The list then moves on to the new sound, or the same sound is
 * there again. So a request that fails is made once more after the list is fetched again, and its error reaches only a
 * caller that still wants audio that is gone.
 */
export async function withSecondTry<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  try {
    return await ask();
  } catch {
    useApp().rowsRevision++;
    await useResults().settled();
    return ask();
  }
}
