import { useEventListener } from '@vueuse/core';
import { ref } from 'vue';
import type { FrameRange } from '../../shared/audio/pcm.ts';
import { DEFAULT_RENDER_SECONDS } from '../../shared/export.ts';
import { ENGINE_RATE } from '../../shared/playback/score.ts';
import { count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import type { Target } from '../current/item.ts';
import { chosenConversion } from '../export/conversion.ts';
import type { HeardRange } from '../export/heard-range.ts';
import { usePlayer } from '../player/store.ts';
import { showToast } from '../ui/toasts.ts';

/** True from the start of a drag out of the window until the pointer is next seen free, or another program is used. */
export const draggingOut = ref(false);
useEventListener('pointermove', ({ buttons }) => buttons === 0 && (draggingOut.value = false));
useEventListener('blur', () => (draggingOut.value = false));

export async function copyNames({ ids }: Target, withText: boolean): Promise<void> {
  if (ids.length === 0) return;
  const subtitles = await call('copy', { ids, withText });
  showToast({
    text: `Copied ${count(ids.length, 'name')}${withText && subtitles > 0 ? ` and ${count(subtitles, 'subtitle')}` : ''}.`,
  });
}

export async function copyText(text: string, what: string): Promise<void> {
  await call('copy', text);
  showToast({ text: `Copied ${what}.` });
}

export async function dragOut(ids: number[], range?: FrameRange): Promise<void> {
  const { cue } = usePlayer();
  if (ids.length === 1 && ids[0] === cue?.id) {
    const { id, seed, level, stopAt } = cue;
    return dragHeard({ id, seed, level, seconds: stopAt ? stopAt / ENGINE_RATE : DEFAULT_RENDER_SECONDS });
  }
  draggingOut.value = true;
  await call('drag', { ids, range, ...chosenConversion() });
}

export async function dragHeard(range: HeardRange): Promise<void> {
  draggingOut.value = true;
  await call('dragCue', { ...range, ...chosenConversion() });
}
