import type { Handlers } from '../../../shared/api.ts';
import { identify } from '../../library/library.ts';
import type { AudioLookup } from '../audio-lookup.ts';
import type { Desk } from '../desk.ts';

export function identifyHandlers(desk: Desk, lookup: AudioLookup): Handlers<'identify'> {
  return {
    identify: (id) =>
      desk.tasks.run('identify', async (job) => {
        try {
          const file = await lookup.files.fresh(id);
          if (!file) throw new Error('Choose an audio or video file.');
          const matches = await identify(await desk.upToDate(job), { path: file.readable, name: file.name }, job);
          return { clip: lookup.side(id), matches };
        } catch (error) {
          if (job.signal.aborted) return null;
          throw error;
        }
      }),
  };
}
