import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Input, Output } from '../../shared/api.ts';
import { messageOf } from '../../shared/formats/damage.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';

/** The open install against another. */
export const useChanges = defineStore('changes', () => {
  const app = useApp();
  const diff = shallowRef<Output<'diff'>>(null);
  /** The other install is A, the one before. */
  const swapped = computed(() => diff.value?.swapped ?? false);
  const busy = ref(false);
  const failure = ref('');

  async function compareWith(source: Input<'diff'>['source'], swap?: boolean): Promise<void> {
    [busy.value, failure.value] = [true, ''];
    try {
      const reply = await call('diff', { source, swapped: swap });
      if (reply) diff.value = reply;
    } catch (error) {
      failure.value = messageOf(error);
    } finally {
      busy.value = false;
    }
  }

  watch(
    () => app.install?.id,
    () => ([diff.value, failure.value] = [null, '']),
  );

  return { diff, swapped, busy, failure, compareWith };
});
