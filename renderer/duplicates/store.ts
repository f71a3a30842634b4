import { defineStore } from 'pinia';
import { call } from '../app/bridge.ts';
import { useRest } from '../app/rest.ts';
import { useApp } from '../app/store.ts';
import { useLatest } from '../ui/latest.ts';

export const useDuplicates = defineStore('duplicates', () => {
  const app = useApp();
  const rest = useRest();
  return {
    totals: useLatest(
      () => (app.install?.complete ? rest.revision : null),
      () => call('duplicates'),
    ),
  };
});
