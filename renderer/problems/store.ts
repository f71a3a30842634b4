import { defineStore } from 'pinia';
import { computed } from 'vue';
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
  const damage = computed(() => all.value?.filter(({ rule }) => rule === 'damaged') ?? []);
  /** The findings about whole files that may hold sounds. */
  const unreadable = computed(() => damage.value.filter(({ name, file }) => name === file && !/\.bsl$/i.test(file)));

  /** Whether damage may be why the install seems to have no such item. */
  function mayHide(name: string): boolean {
    return unreadable.value.length > 0 || damage.value.some((finding) => finding.name === name);
  }

  return { all, unreadable, mayHide };
});
