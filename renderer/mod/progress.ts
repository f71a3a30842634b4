import { refDebounced } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';
import type { Progress } from '../../shared/progress.ts';
import { useApp } from '../app/store.ts';

/** Progress shows only after a moment, because most readings of a project find nothing new and end at once. */
export function useModProgress(): ComputedRef<Progress | null> {
  const app = useApp();
  const lasting = refDebounced(
    computed(() => app.progress.mod !== null),
    300,
  );
  return computed(() => (lasting.value ? app.progress.mod : null));
}
