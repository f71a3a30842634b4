import type { Handlers } from '../../../shared/api.ts';
import type { Audible } from '../audible.ts';
import type { Desk } from '../desk.ts';

export function playHandlers(
  { pools }: Desk,
  audible: Audible,
): Handlers<'chunk' | 'picture' | 'spectrogram' | 'wake'> {
  return {
    chunk: ({ playable, ...request }) =>
      audible.retrying(() => pools.playback.run('chunk', { program: audible.program(playable), ...request })),
    picture: ({ playable, ...request }) =>
      audible.retrying(() => pools.drawing.run('picture', { program: audible.program(playable), ...request })),
    spectrogram: ({ playable, ...request }) =>
      audible.retrying(() => pools.drawing.run('spectrogram', { program: audible.program(playable), ...request })),
    async wake() {
      for (const pool of Object.values(pools)) await pool.wake();
    },
  };
}
