import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { Compared, Side } from '../../shared/app-state.ts';
import { withoutAif } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import type { CurrentItem } from '../current/item.ts';
import { useAudition } from '../player/audition.ts';
import { usePlayer } from '../player/store.ts';
import { soundSubject, type Subject } from '../player/subject.ts';
import { useLatest } from '../ui/latest.ts';

export type Lane = 'a' | 'b' | 'difference';

export const useCompare = defineStore('compare', () => {
  const app = useApp();
  const navigation = useNavigation();
  const audition = useAudition();
  const player = usePlayer();
  const heard = ref<Lane>('a');
  // Either side may be saved again in another program, and the user then comes back to hear it.
  const returns = ref(0);
  useEventListener('focus', () => returns.value++);
  const latest = useLatest(
    () =>
      navigation.here.page === 'compare' && navigation.here.pair
        ? { pair: navigation.here.pair, when: [app.revision, returns.value] }
        : null,
    ({ pair: [a, b] }) => call('compare', { a, b }).catch((error: Error) => error),
  );
  /** The same answer again doesn't disturb the player. */
  const result = computed((before?: Compared | Error | null) =>
    before && !(before instanceof Error) && JSON.stringify(before) === JSON.stringify(latest.value)
      ? before
      : latest.value,
  );

  /** On one time axis, lined up where one starts later than the other. */
  const subjects = computed((): Record<Lane, Subject> | null => {
    if (!result.value || result.value instanceof Error) return null;
    const { a, b, comparison } = result.value;
    const [offsetA, offsetB] = [Math.max(0, comparison.offset), Math.max(0, -comparison.offset)];
    const seconds = Math.max(offsetA + a.frames / a.rate, offsetB + b.frames / b.rate);
    const axis = JSON.stringify(result.value);
    const side = (letter: string, sound: Side, offset: number): Subject => {
      return {
        ...soundSubject(sound),
        title: `${letter} · ${withoutAif(sound.name)}`,
        caption: sound.origin,
        seconds,
        offset,
        axis,
      };
    };
    const playable = { kind: 'difference', a: a.id, b: b.id } as const;
    const difference = {
      playable,
      axis,
      title: 'The difference',
      caption: '',
      rate: Math.min(a.rate, b.rate),
      seconds,
      offset: offsetB,
    };
    return { a: side('A', a, offsetA), b: side('B', b, offsetB), difference };
  });

  /** The three spectrograms share one axis of pitch. */
  const highestPitch = computed(() =>
    subjects.value ? Math.max(subjects.value.a.rate, subjects.value.b.rate) / 2 : undefined,
  );

  /** The side that is heard. The difference is no item. */
  const item = computed((): CurrentItem | null => {
    if (!result.value || result.value instanceof Error || heard.value === 'difference') return null;
    const { id, name, own } = result.value[heard.value];
    return { id, kind: 'sound', name, outside: !own };
  });

  function hear(lane: Lane): void {
    if (subjects.value) heard.value = lane;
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
    if (now) audition.picked();
  });

  return { result, subjects, highestPitch, item, heard, hear, flip, playDifference };
});
