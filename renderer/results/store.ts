import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, markRaw, nextTick, ref, shallowRef, watch } from 'vue';
import type { Facet, Row } from '../../shared/model.ts';
import { kindsOf } from '../../shared/query/edit.ts';
import { parseQuery } from '../../shared/query/parse.ts';
import { marker } from '../../shared/query/pattern.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { steady } from '../ui/steady.ts';
import { usualFormat } from './format.ts';
import { RowCache } from './row-cache.ts';

/** The results of the search. */
export const useResults = defineStore('results', () => {
  const app = useApp();
  const navigation = useNavigation();
  const cache = markRaw(new RowCache());
  const ids = shallowRef<number[]>([]);
  const facets = shallowRef<Facet[]>([]);
  const ignored = shallowRef<string[]>([]);
  /** The request that `ids` answer, as text; it changes when the list is a new one. */
  const answered = ref('');
  /** The location that `ids` were found for, and its query at the time. */
  const shownAt = shallowRef(navigation.here);
  const shownQuery = ref('');
  /** Rises when rows on show may be out of date. */
  const expiries = ref(0);

  const request = computed(() => {
    const { scope, query, sort } = navigation.here;
    return navigation.showsResults ? { queries: [scope, query], sort } : { queries: [], sort: null };
  });
  const ready = computed(() => answered.value !== '');
  /** False from a keystroke until its results are here. */
  const upToDate = computed(() => answered.value === JSON.stringify(request.value));
  const marks = computed(() => {
    const query = parseQuery(shownQuery.value);
    return { name: marker(query, 'name'), text: marker(query, 'text') };
  });
  const kinds = computed(() => kindsOf(shownQuery.value));
  const listsCues = computed(() => !kinds.value.includes('sound'));
  const noun = computed(() => (kinds.value.length > 1 ? 'result' : kinds.value[0]));
  const usual = steady(() => usualFormat(facets.value));

  function rowAt(index: number): Row | undefined {
    return cache.rows.get(ids.value[index]);
  }

  function expire(): void {
    cache.expire();
    expiries.value++;
  }

  /** Keys can outrun the search. Those that act on its results wait for this. */
  function settled(): Promise<void> | undefined {
    return upToDate.value
      ? undefined
      : until(upToDate)
          .toBe(true)
          .then(() => nextTick());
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
      cache.add(reply.rows);
      [ids.value, facets.value, ignored.value] = [reply.ids, reply.facets, reply.ignored];
      [answered.value, shownAt.value] = [JSON.stringify(request.value), navigation.here];
      shownQuery.value = request.value.queries[1] ?? '';
    },
    { immediate: true },
  );

  return {
    cache,
    ids,
    facets,
    ignored,
    answered,
    shownAt,
    expiries,
    request,
    ready,
    upToDate,
    marks,
    kinds,
    listsCues,
    noun,
    usual,
    rowAt,
    settled,
  };
});
