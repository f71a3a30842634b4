import type { Handlers } from '../../../shared/api.ts';
import type { Audible } from '../audible.ts';
import type { Session } from '../session.ts';

export function playHandlers({ pools }: Session, audible: Audible): Handlers<'chunk' | 'picture' | 'wake'> {
  return {
    chunk: ({ playable, ...request }) =>
      audible.retrying(() => pools.playback.run('chunk', { program: audible.program(playable), ...request })),
    picture: ({ playable, ...request }) =>
      audible.retrying(() => pools.drawing.run('picture', { program: audible.program(playable), ...request })),
    async wake() {
      for (const pool of Object.values(pools)) await pool.wake();
    },
  };
}
