import { defineStore } from 'pinia';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import { useResults } from '../results/store.ts';
import { useLatest } from '../ui/latest.ts';

export const useFindings = defineStore('findings', () => {
  const app = useApp();
  const results = useResults();
  // The list comes first.
  return {
    all: useLatest(
      () => (results.ready ? app.revision : null),
      () => call('findings'),
    ),
  };
});
