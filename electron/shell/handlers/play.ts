import type { Handlers } from '../../../shared/api.ts';
import type { AudioLookup } from '../audio-lookup.ts';
import type { Desk } from '../desk.ts';

export function playHandlers(
  { pools }: Desk,
  lookup: AudioLookup,
): Handlers<'chunk' | 'picture' | 'spectrogram' | 'wake'> {
  return {
    chunk: ({ playable, ...request }) =>
      lookup.retrying(() => pools.playback.run('chunk', { program: lookup.program(playable), ...request })),
    picture: ({ playable, ...request }) =>
      lookup.retrying(() => pools.drawing.run('picture', { program: lookup.program(playable), ...request })),
    spectrogram: ({ playable, ...request }) =>
      lookup.retrying(() => pools.drawing.run('spectrogram', { program: lookup.program(playable), ...request })),
    async wake() {
      for (const pool of Object.values(pools)) await pool.wake();
    },
  };
}
