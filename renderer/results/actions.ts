import { useEventListener } from '@vueuse/core';
import { ref } from 'vue';
import type { FrameRange } from '../../shared/audio/pcm.ts';
import { count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useInspector } from '../inspector/store.ts';
import { showToast } from '../ui/toasts.ts';
import { useResults } from './store.ts';

/** True from the start of a drag out of the window until the pointer is next seen free. */
export const draggingOut = ref(false);
useEventListener('pointermove', ({ buttons }) => buttons === 0 && (draggingOut.value = false));

/** What a command applies to: the selected rows, or else the item in the details panel. */
export function targetIds(): number[] {
  const { selected } = useResults();
  const { item } = useInspector();
  return selected.length > 0 ? selected : item ? [item.id] : [];
}

export function targetsCues(): boolean {
  const { kind = 'sound' } = useInspector().item ?? {};
  return useNavigation().showsResults ? useResults().listsCues : kind !== 'sound' && kind !== 'lost';
}

export async function copySelection(withText: boolean): Promise<void> {
  const ids = targetIds();
  if (ids.length === 0) return;
  await call('copy', { ids, withText });
  showToast({ text: `Copied ${count(ids.length, 'name')}${withText ? ' with subtitles' : ''}.` });
}

export async function copyText(text: string, what: string): Promise<void> {
  await call('copy', text);
  showToast({ text: `Copied ${what}.` });
}

export async function dragOut(ids: number[], range?: FrameRange): Promise<void> {
  draggingOut.value = true;
  await call('drag', { ids, range });
}
