import { defineStore } from 'pinia';
import { call } from '../app/bridge.ts';
import { useRest } from '../app/rest.ts';
import { useApp } from '../app/store.ts';
import { useLatest } from '../ui/latest.ts';

export const useFindings = defineStore('findings', () => {
  const app = useApp();
  const rest = useRest();
  return {
    all: useLatest(
      () => (app.install?.hashed || app.state.unfinished ? rest.revision : null),
      () => call('findings'),
    ),
  };
});
