import { defineStore } from 'pinia';
import { computed, onScopeDispose, ref, shallowRef } from 'vue';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import type { Subject } from '../player/subject.ts';
import { useLatest } from '../ui/latest.ts';
import { targetOf, type CurrentItem, type Target } from './item.ts';

/** What the page on show has highlighted. */
export interface CurrentProvider {
  item(): CurrentItem | null;
  /** Given where several rows can be selected. */
  target?(): Target;
  /** Given where the page decides what is heard, as a comparison does. With null, the item is heard as usual. */
  subject?(): Subject | null;
  /** Given by a page's own list, so that a drop can select its row. */
  select?(index: number): void;
  /** For each row of a page's own list, the install's sound that it stands for, if any. */
  sounds?(): (number | null)[];
}

/**
 * The one current item. It is never set: it is read from the page on show, and the details, the audition and the target
 * of every command derive from it. So none of them can disagree with the highlighted row.
 */
export const useCurrent = defineStore('current', () => {
  const app = useApp();
  const provider = shallowRef<CurrentProvider | null>(null);
  /** The level in which a cue's links are resolved; null for the first that has all of the cue. */
  const level = ref<number | null>(null);

  const item = computed(() => provider.value?.item() ?? null);
  const id = computed(() => item.value?.id ?? null);
  const target = computed(() => provider.value?.target?.() ?? targetOf(item.value));
  const pageSubject = computed(() => provider.value?.subject?.() ?? null);

  const describedId = computed(() => (item.value?.outside || item.value?.kind === 'lost' ? null : id.value));
  /** While an install is indexed, a row gets its loudness before any change is announced. */
  const measured = computed(() => item.value !== null && 'analysis' in item.value && item.value.analysis !== null);
  /** For a moment these may be the previous item's, so that the panel doesn't blink at each key. */
  const details = useLatest(
    () =>
      describedId.value === null
        ? null
        : { id: describedId.value, level: level.value, when: [app.rowsRevision, measured.value] },
    ({ id, level }) => call('details', { id, level }),
  );

  app.onOpen(() => (level.value = null));

  return { provider, level, item, id, target, pageSubject, details };
});

/** Makes the calling component the provider of the current item, for as long as it is mounted. */
export function provideCurrent(provider: CurrentProvider): void {
  const current = useCurrent();
  current.provider = provider;
  onScopeDispose(() => current.provider === provider && (current.provider = null));
}
