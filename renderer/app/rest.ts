import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { useResults } from '../results/store.ts';
import { useApp } from './store.ts';

const LONGEST_WAIT_MS = 400;

/**
 * `revision` follows the app's, but only after the change has been drawn. Use it for work that must not delay the list.
 */
export const useRest = defineStore('rest', () => {
  const app = useApp();
  const results = useResults();
  const revision = ref<number | null>(null);
  watch(
    () => (app.state.opening || (app.install && !results.ready) ? null : app.revision),
    (now) =>
      now !== null &&
      requestAnimationFrame(() => requestIdleCallback(() => (revision.value = now), { timeout: LONGEST_WAIT_MS })),
    { immediate: true },
  );
  return { revision };
});
