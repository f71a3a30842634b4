import { defineStore } from 'pinia';
import { computed } from 'vue';
import type { NearSet } from '../../shared/alike.ts';
import { call } from '../app/bridge.ts';
import { useRest } from '../app/rest.ts';
import { useApp } from '../app/store.ts';
import { useLatest } from '../ui/latest.ts';

/** The install's near duplicates. They are the last thing that indexing finds, and `sets` is null until then. */
export const useNear = defineStore('near', () => {
  const app = useApp();
  const rest = useRest();
  const sets = useLatest(
    () => (app.install?.complete && rest.revision !== null ? [rest.revision, app.install.phase.name].join() : null),
    () => call('near'),
  );
  const setOf = computed(() => new Map(sets.value?.flatMap((set) => set.map(({ id }) => [id, set] as const))));

  /** The sounds that hold this one's recording in another audio. The first is sure to overlap it. */
  function othersOf(id: number): NearSet {
    const set = setOf.value.get(id) ?? [];
    const own = set.find((sound) => sound.id === id);
    const others = set.filter(({ hash }) => hash !== own?.hash);
    return others.sort((a, b) => Number(b.hash === own?.partner) - Number(a.hash === own?.partner));
  }

  return { sets, othersOf };
});
