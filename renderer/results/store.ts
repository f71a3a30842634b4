import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, markRaw, nextTick, ref, shallowRef, watch } from 'vue';
import type { Facet, Kind, Link, Row } from '../../shared/model.ts';
import { parseQuery } from '../../shared/query/parse.ts';
import { marker } from '../../shared/query/pattern.ts';
import { call } from '../app/bridge.ts';
import { useNavigation, type Location } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { useInspector } from '../inspector/store.ts';
import { focusList } from '../ui/keyboard.ts';
import { RowCache } from './row-cache.ts';
import { extended, NOTHING, only, toggled, type Selection } from './selection.ts';

/** The search's results, and the selection among them. */
export const useResults = defineStore('results', () => {
  const app = useApp();
  const navigation = useNavigation();
  const cache = markRaw(new RowCache());
  const ids = shallowRef<number[]>([]);
  const facets = shallowRef<Facet[]>([]);
  const ignored = shallowRef<string[]>([]);
  const selection = shallowRef<Selection>(NOTHING);
  /** What was selected at each place in the history. */
  const selections = new WeakMap<Location, Selection>();
  /** The request that `ids` answer, as text; it changes when the list is a new one. */
  const answered = ref('');
  const shownQuery = ref('');
  /** Rises when rows on show may be out of date. */
  const expiries = ref(0);

  const request = computed(() => {
    const { scope, query, sort } = navigation.here;
    return navigation.showsResults ? { queries: [scope, query], sort } : { queries: [], sort: null };
  });
  const ready = computed(() => answered.value !== '');
  /** False from a keystroke until its results are here. */
  const current = computed(() => answered.value === JSON.stringify(request.value));
  const cursor = computed(() => ids.value.indexOf(selection.value.cursor ?? -1));
  const selected = computed(() =>
    navigation.showsResults ? ids.value.filter((id) => selection.value.ids.has(id)) : [],
  );
  const marks = computed(() => {
    const query = parseQuery(shownQuery.value);
    return { name: marker(query, 'name'), text: marker(query, 'text') };
  });
  /** The kinds that the query asks for. */
  const kinds = computed(() => {
    const terms = parseQuery(shownQuery.value)
      .flat()
      .filter(({ field, value }) => field === 'kind' && value !== '');
    const named = (kind: Kind): boolean =>
      terms.some(({ value, negated }) => `${kind}s`.startsWith(value.toLowerCase()) !== negated);
    const found = (['sound', 'group', 'ambient', 'impulse'] as const).filter(named);
    return found.length > 0 ? found : ['sound'];
  });
  const listsCues = computed(() => !kinds.value.includes('sound'));
  const noun = computed(() => (kinds.value.length > 1 ? 'result' : kinds.value[0]));

  function rowAt(index: number): Row | undefined {
    return cache.rows.get(ids.value[index]);
  }

  function expire(): void {
    cache.expire();
    expiries.value++;
  }

  async function select(next: Selection, audition: boolean): Promise<void> {
    selections.set(navigation.here, (selection.value = next));
    navigation.here.selected = next.cursor;
    if (!rowAt(cursor.value)) await cache.load(ids.value, cursor.value, cursor.value + 1);
    const row = rowAt(cursor.value);
    if (row && selection.value === next) await useInspector().show(row, audition);
  }

  function pick(index: number, how: 'only' | 'quietly' | 'toggle' | 'extend' = 'only'): Promise<void> | undefined {
    const id = ids.value.at(index);
    if (id === undefined) return;
    if (how === 'only' || how === 'quietly') return select(only(id), how === 'only');
    return select(how === 'toggle' ? toggled(selection.value, id) : extended(selection.value, id, ids.value), false);
  }

  /** Keys can outrun the search. Those that act on its results wait for this. */
  function settled(): Promise<void> | undefined {
    return current.value
      ? undefined
      : until(current)
          .toBe(true)
          .then(() => nextTick());
  }

  function selectAll(): void {
    if (!navigation.showsResults) return;
    selections.set(navigation.here, (selection.value = { ...selection.value, ids: new Set(ids.value) }));
  }

  /** Goes to an item: in this list if it is there, and otherwise in the list of its kind. */
  let following = false;
  function follow({ id, kind }: Link): void {
    following = true;
    const stays = navigation.showsResults && ids.value.includes(id);
    navigation.go({ ...(stays ? navigation.here : { query: kind === 'sound' ? '' : `kind:${kind} ` }), selected: id });
  }

  watch(() => app.revision, expire, { flush: 'sync' });
  watch(() => app.progress.index, expire);
  app.onOpen(() => cache.rows.clear());
  watch(
    [request, () => navigation.here, () => app.revision],
    async (_now, _before, onCleanup) => {
      if (!app.install) return;
      let overtaken = false;
      onCleanup(() => (overtaken = true));
      const reply = await call('search', request.value);
      if (overtaken) return;
      const place = current.value ? ids.value.findIndex((id) => selection.value.ids.has(id)) : -1;
      cache.add(reply.rows);
      [ids.value, facets.value, ignored.value] = [reply.ids, reply.facets, reply.ignored];
      answered.value = JSON.stringify(request.value);
      shownQuery.value = request.value.queries[1] ?? '';
      selection.value = selections.get(navigation.here) ?? selection.value;
      const wanted = navigation.here.selected;
      const audition = following;
      following = false;
      if (typeof wanted !== 'number') return;
      // The link that had the focus is about to go.
      if (audition) void nextTick(focusList);
      if (!reply.ids.includes(wanted)) {
        // Where rows are removed from the list, the keyboard carries on from their place.
        if (place >= 0) await pick(Math.min(place, reply.ids.length - 1), 'quietly');
      } else if (wanted !== selection.value.cursor || wanted !== useInspector().item?.id) {
        await select(only(wanted), audition);
      }
    },
    { immediate: true },
  );

  return {
    cache,
    ids,
    facets,
    ignored,
    selection,
    answered,
    expiries,
    request,
    ready,
    current,
    cursor,
    selected,
    marks,
    kinds,
    listsCues,
    noun,
    rowAt,
    pick,
    settled,
    selectAll,
    follow,
  };
});
