import { useEventListener, watchDebounced } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import type { AppState, TaskName } from '../../shared/app-state.ts';
import type { Progress } from '../../shared/progress.ts';
import type { Settings } from '../../shared/settings.ts';
import { levelName as nameOfLevel } from '../../shared/uses/chapters.ts';
import { call, on } from './bridge.ts';

const SAVE_DELAY_MS = 250;

/** What the main process has open, and the user's settings. `start` fills both before anything is mounted. */
export const useApp = defineStore('app', () => {
  const state = shallowRef({} as AppState);
  const settings = ref({} as Settings);
  const progress = shallowReactive<Record<TaskName, Progress | null>>({
    index: null,
    export: null,
    diff: null,
    identify: null,
    mod: null,
    build: null,
  });
  const install = computed(() => state.value.install);
  /** Rises when the install's items change. */
  const revision = ref(0);
  /** Also rises for what else a row shows: its waveform, and whether the user keeps it. */
  const rowsRevision = ref(0);

  async function start(): Promise<void> {
    on('state', (next) => (state.value = next));
    on('changed', (what) => {
      if (what === 'items') revision.value++;
      rowsRevision.value++;
    });
    on('progress', (event) => (progress[event.task] = event.progress));
    ({ state: state.value, settings: settings.value } = await call('start'));
    const save = (): unknown => call('saveSettings', settings.value);
    watchDebounced(settings, save, { deep: true, debounce: SAVE_DELAY_MS });
    useEventListener('beforeunload', () => void save());
  }

  /** Ids mean nothing in another install, nor in the same one opened again. */
  function onOpen(reset: () => unknown): void {
    watch(() => install.value?.serial, reset, { flush: 'sync' });
  }

  function levelName(level: number | null): string {
    return nameOfLevel(install.value?.levels ?? [], level);
  }

  return { state, settings, progress, install, revision, rowsRevision, start, onOpen, levelName };
});
