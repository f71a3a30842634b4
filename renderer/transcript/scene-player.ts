import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { TranscriptEntry } from '../../shared/transcript.ts';
import { useAudition } from '../player/audition.ts';
import { usePlayer } from '../player/store.ts';

interface ScenePlayer {
  playing: ComputedRef<boolean>;
  play(entries: TranscriptEntry[]): void;
}

/** Plays entries in turn by making each the current row. Stopping the player or choosing another row ends it. */
export function useScenePlayer(
  current: () => TranscriptEntry | null,
  select: (entry: TranscriptEntry) => void,
): ScenePlayer {
  const player = usePlayer();
  const audition = useAudition();
  /** The first is the one being played. */
  const queue = shallowRef<TranscriptEntry[]>([]);
  let begun = false;

  function play(entries: TranscriptEntry[]): void {
    // Music has no end to wait for.
    queue.value = entries.filter(({ kind, soundLink }) => kind !== 'music' && soundLink);
    if (queue.value.length === 0) return;
    player.stop();
    [begun, player.loop] = [false, false];
    select(queue.value[0]);
    audition.play();
  }

  watch([() => player.finishes, () => player.status, current], ([finishes, status, entry], [before]) => {
    if (queue.value.length === 0) return;
    if (entry !== queue.value[0]) queue.value = [];
    else if (finishes !== before) play(queue.value.slice(1));
    else if (status === 'playing') begun = true;
    else if (status === 'stopped' && begun) queue.value = [];
  });

  return { playing: computed(() => queue.value.length > 0), play };
}
