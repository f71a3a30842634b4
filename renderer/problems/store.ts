import { defineStore } from 'pinia';
import { call } from '../app/bridge.ts';
import { useRest } from '../app/rest.ts';
import { useApp } from '../app/store.ts';
import { useMod } from '../mod/store.ts';
import { useLatest } from '../ui/latest.ts';

export const useFindings = defineStore('findings', () => {
  const app = useApp();
  const rest = useRest();
  const all = useLatest(
    () =>
      (app.install?.complete || app.state.unfinished) && rest.revision !== null
        ? [rest.revision, useMod().report?.remarks]
        : null,
    () => call('findings'),
  );

  /** Whether damage may be why the install seems to have no such item. */
  function mayHide(name: string): boolean {
    return Boolean(
      app.install?.unreadable.length || all.value?.some((one) => one.rule === 'damaged' && one.name === name),
    );
  }

  return { all, mayHide };
});
