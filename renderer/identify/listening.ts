import { computed, nextTick, watch, type ComputedRef } from 'vue';
import type { Side } from '../../shared/app-state.ts';
import type { Match } from '../../shared/identify.ts';
import { ENGINE_RATE } from '../../shared/playback/score.ts';
import { withoutAif } from '../../shared/text.ts';
import { useMod } from '../mod/store.ts';
import { usePlayer } from '../player/store.ts';
import { soundSubject, type Subject } from '../player/subject.ts';
import { spanOf, viewWith } from './spans.ts';
import { useIdentify } from './store.ts';

interface Listening {
  clip: ComputedRef<Subject>;
  /** The selected sound, at its place and pitch on the clip's time axis. */
  sound: ComputedRef<Subject | null>;
  /** Plays the selected match's moment of the clip, and then the sound alone. */
  playBoth(): void;
}

export function useListening(file: () => Side, selected: () => Match | null): Listening {
  const [identify, mod, player] = [useIdentify(), useMod(), usePlayer()];
  const seconds = (): number => file().frames / file().rate;
  const clip = computed(() => ({ ...soundSubject(file()), axis: `clip ${file().id} ${file().hash}` }));
  const sound = computed((): Subject | null => {
    const match = selected();
    if (!match) return null;
    const rate = ENGINE_RATE * match.pitch;
    return {
      ...clip.value,
      playable: { kind: 'sound', id: mod.standIn(match.sound).id, rate },
      title: withoutAif(match.sound.name),
      caption: `pitch ${match.pitch.toFixed(2)}`,
      rate,
      offset: match.start,
    };
  });

  let soundIsNext = false;
  function show(): void {
    const match = selected();
    [identify.heard, soundIsNext] = ['clip', false];
    player.stop();
    player.range = match && spanOf(match, seconds());
    if (player.range) player.zoom = viewWith(player.range, player.zoom, seconds());
  }

  async function playBoth(): Promise<void> {
    await nextTick();
    show();
    await nextTick();
    soundIsNext = true;
    player.toggle();
  }

  watch(selected, show, { immediate: true, flush: 'post' });
  watch(
    () => identify.heard,
    () => (soundIsNext = false),
    { flush: 'sync' },
  );
  watch(
    () => player.finishes,
    async () => {
      if (!soundIsNext) return;
      identify.heard = 'sound';
      await nextTick();
      player.play();
    },
  );

  return { clip, sound, playBoth };
}
