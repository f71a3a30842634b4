import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { Side } from '../../shared/app-state.ts';
import { withoutAif } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { soundSubject, useInspector } from '../inspector/store.ts';
import { usePlayer } from '../player/store.ts';
import type { Subject } from '../player/subject.ts';
import { useResults } from '../results/store.ts';
import { openDialog } from '../ui/dialogs.ts';
import { useLatest } from '../ui/latest.ts';
import { showToast } from '../ui/toasts.ts';

export type Lane = 'a' | 'b' | 'difference';

export const useCompare = defineStore('compare', () => {
  const app = useApp();
  const navigation = useNavigation();
  const player = usePlayer();
  const heard = ref<Lane>('a');
  const result = useLatest(
    () => (navigation.here.page === 'compare' ? navigation.here.pair : null),
    ([a, b]) => call('compare', { a, b }).catch((error: Error) => error),
  );

  /** On one time axis, lined up where one starts later than the other. */
  const subjects = computed((): Record<Lane, Subject> | null => {
    if (!result.value || result.value instanceof Error) return null;
    const { a, b, comparison } = result.value;
    const [offsetA, offsetB] = [Math.max(0, comparison.offset), Math.max(0, -comparison.offset)];
    const seconds = Math.max(offsetA + a.frames / a.rate, offsetB + b.frames / b.rate);
    const side = (letter: string, sound: Side, offset: number): Subject => {
      return {
        ...soundSubject(sound),
        title: `${letter} · ${withoutAif(sound.name)}`,
        caption: sound.origin,
        seconds,
        offset,
      };
    };
    const playable = { kind: 'difference', a: a.id, b: b.id } as const;
    const difference = {
      playable,
      title: 'The difference',
      caption: '',
      rate: Math.min(a.rate, b.rate),
      seconds,
      offset: offsetB,
    };
    return { a: side('A', a, offsetA), b: side('B', b, offsetB), difference };
  });

  function hear(lane: Lane): void {
    if (!subjects.value) return;
    heard.value = lane;
    player.swap(subjects.value[lane]);
  }

  function flip(): void {
    hear(heard.value === 'a' ? 'b' : 'a');
  }

  function playDifference(): void {
    hear('difference');
    if (subjects.value && player.status !== 'playing') player.toggle();
  }

  watch(subjects, (now) => {
    heard.value = 'a';
    if (now) player.load(now.a, app.settings.autoplay);
    else void useInspector().show(useInspector().item, false);
  });

  return { result, subjects, heard, hear, flip, playDifference };
});

export function openComparison(a: number, b: number): void {
  useNavigation().go({ page: 'compare', pair: [a, b] });
}

export function chooseSound(onChoose: (id: number) => void): Promise<void> {
  return openDialog(import('./ChooseDialog.vue'), { onChoose });
}

/** Two selected sounds, or one and its variant, or one and a sound yet to be chosen. */
export function compareSelection(): unknown {
  const { selected, listsCues } = useResults();
  const { details } = useInspector();
  if (useNavigation().here.page === 'compare') return;
  if (selected.length === 2 && !listsCues) return openComparison(selected[0], selected[1]);
  if (details?.kind !== 'sound') return showToast({ text: 'Select one or two sounds to compare.' });
  const variant = details.variants.at(0);
  return variant ? openComparison(details.id, variant.id) : chooseSound((other) => openComparison(details.id, other));
}

/** Compares the sound at hand with a WAV file, if `adding` gives one. */
export async function compareWithWav(adding: Promise<number | null>): Promise<void> {
  const wav = await adding;
  if (wav === null) return;
  const { page, pair } = useNavigation().here;
  const { item } = useInspector();
  const sound = page === 'compare' ? pair?.[0] : item?.kind === 'sound' ? item.id : undefined;
  if (sound === undefined) showToast({ text: 'Select the sound to compare the WAV file with first.' });
  else openComparison(sound, wav);
}
