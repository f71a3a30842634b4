import { defineStore } from 'pinia';
import { computed, watch } from 'vue';
import type { ItemHandle } from '../../shared/model.ts';
import { call } from '../app/bridge.ts';
import { useNavigation, type Location } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { isCue, type Target } from '../current/item.ts';
import { useAudition } from '../player/audition.ts';
import { usePlayer } from '../player/store.ts';
import { extended, NOTHING, only, toggled, type Selection } from './selection.ts';
import { useResults } from './store.ts';

/** A list that had the selected row. */
interface Shown {
  list: number[];
  answered: string;
  at: Location;
  revision: number;
}

const MOST_CANDIDATES = 1000;

/** The selection among the results. It is stored in the location alone, and only rows on show count. */
export const useSelection = defineStore('selection', () => {
  const app = useApp();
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
  function follow({ id, kind }: ItemHandle): void {
    const stays = navigation.showsResults && results.ids.includes(id);
    const list = stays ? navigation.here : { query: kind === 'sound' ? '' : `kind:${kind} ` };
    navigation.go({ ...list, selected: id, several: null });
    audition.picked(id);
  }

  /**
   * A sound with new audio has a new id, so we select the new row with its name. After a removal from a collection, we
   * select the row in its place. A sound whose file has gone stays selected, for when it comes back.
   */
  async function replaceGone({ list, revision }: Shown, place: number): Promise<void> {
    const wasPlaying = usePlayer().status === 'playing';
    const { here } = navigation;
    const old = results.cache.rows.get(list[place]);
    const known = new Set(list);
    const added = results.ids.filter((id) => !known.has(id)).slice(0, MOST_CANDIDATES);
    const rows = added.length > 0 ? await call('rows', added) : [];
    if (navigation.here !== here || ids.value.length > 0) return;
    const heir = rows.find(({ kind, name }) => kind === old?.kind && name === old.name);
    if (heir) pick(results.ids.indexOf(heir.id), 'quietly');
    else if (revision === app.revision) pick(Math.min(place, results.ids.length - 1), 'quietly');
    if (heir && wasPlaying) audition.play(heir.id);
  }

  let lastSeen: Shown | undefined;
  watch(
    [() => results.ids, cursor],
    ([list]) => {
      const { answered, shownAt: at } = results;
      if (cursor.value >= 0) return void (lastSeen = { list, answered, at, revision: app.revision });
      if (lastSeen?.answered !== answered || lastSeen.at !== navigation.here) return;
      const place = lastSeen.list.findIndex((id) => stored.value.ids.has(id));
      return place >= 0 && replaceGone(lastSeen, place);
    },
    // This must run before the player sees that there is no current item, and stops.
    { flush: 'sync', immediate: true },
  );

  return { ids, cursor, row, target, has, pick, activate, selectAll, follow };
});
