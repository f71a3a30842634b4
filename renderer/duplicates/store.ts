import { defineStore } from 'pinia';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import { useLatest } from '../ui/latest.ts';

export const useDuplicates = defineStore('duplicates', () => {
  const app = useApp();
  // Until the copies are hashed, nothing may say that they are identical.
  return {
    totals: useLatest(
      () => (app.install?.hashed ? app.revision : null),
      () => call('duplicates'),
    ),
  };
});
