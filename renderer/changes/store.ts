import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Input, Output } from '../../shared/api.ts';
import { messageOf } from '../../shared/formats/damage.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';

/** Compares the open install with another. */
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

  /** What the open mod does to the game. */
  function compareWithPlain(): void {
    if (app.install) void compareWith(app.install.id, true);
  }

  /** Compares again in the background. The list stays as it is, unless a file of either install has changed. */
  async function keepUp(): Promise<void> {
    const shown = diff.value;
    if (!shown || busy.value) return;
    const reply = await call('diff', { source: null, swapped: shown.swapped });
    if (reply && diff.value === shown && JSON.stringify(reply) !== JSON.stringify(shown)) diff.value = reply;
  }

  app.onOpen(() => ([diff.value, failure.value] = [null, '']));

  return { diff, swapped, busy, failure, compareWith, compareWithPlain, keepUp };
});
