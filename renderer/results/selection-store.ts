import { defineStore } from 'pinia';
import { computed, watch } from 'vue';
import type { Link } from '../../shared/model.ts';
import { useNavigation } from '../app/navigation.ts';
import { isCue, type Target } from '../current/item.ts';
import { useAudition } from '../player/audition.ts';
import { extended, NOTHING, only, toggled, type Selection } from './selection.ts';
import { useResults } from './store.ts';

/** The selection among the results. It is stored in the location alone, and only rows on show count. */
export const useSelection = defineStore('selection', () => {
  const navigation = useNavigation();
  const results = useResults();
  const audition = useAudition();

  const stored = computed((): Selection => {
    const { selected, several } = navigation.here;
    if (!navigation.showsResults || typeof selected !== 'number') return NOTHING;
    return { ...only(selected), ...several };
  });
  const ids = computed(() => results.ids.filter((id) => stored.value.ids.has(id)));
  /** The place of the current row: the one last picked, or if that is hidden or unselected, the first selected one. */
  const cursor = computed(() =>
    results.ids.indexOf(ids.value.find((id) => id === stored.value.cursor) ?? ids.value[0]),
  );
  const row = computed(() => results.rowAt(cursor.value) ?? null);
  const target = computed((): Target => ({ ids: ids.value, cues: row.value ? isCue(row.value) : results.listsCues }));

  function store({ cursor: selected, ...several }: Selection): void {
    Object.assign(navigation.here, { selected, several });
  }

  function has(index: number): boolean {
    return stored.value.ids.has(results.ids[index]);
  }

  function pick(index: number, how: 'only' | 'quietly' | 'toggle' | 'extend' = 'only'): void {
    const id = results.ids.at(index);
    if (id === undefined) return;
    if (how === 'toggle') return store(toggled(stored.value, id));
    store(how === 'extend' ? extended(stored.value, id, results.ids) : only(id));
    if (how === 'only') audition.picked(id);
  }

  /** Enter plays the current row, or with none, this one. */
  function activate(index: number): void {
    if (cursor.value < 0) pick(index, 'quietly');
    audition.play(results.ids[cursor.value]);
  }

  function selectAll(): void {
    if (!navigation.showsResults || results.ids.length === 0) return;
    store({ ...only(results.ids[Math.max(0, cursor.value)]), ids: new Set(results.ids) });
  }

  /** Goes to an item: in this list if it is there, and otherwise in the list of its kind. */
  function follow({ id, kind }: Link): void {
    const stays = navigation.showsResults && results.ids.includes(id);
    const list = stays ? navigation.here : { query: kind === 'sound' ? '' : `kind:${kind} ` };
    navigation.go({ ...list, selected: id, several: null });
    audition.picked(id);
  }

  // Where the selected rows leave a list that is otherwise the same, the keyboard carries on from their place.
  watch(
    () => ({ list: results.ids, answered: results.answered, at: results.shownAt }),
    (now, before) => {
      if (now.answered !== before.answered || before.at !== navigation.here || ids.value.length > 0) return;
      const place = before.list.findIndex((id) => stored.value.ids.has(id));
      if (place >= 0) pick(Math.min(place, now.list.length - 1), 'quietly');
    },
  );

  return { ids, cursor, row, target, has, pick, activate, selectAll, follow };
});
