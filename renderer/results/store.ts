import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, markRaw, nextTick, ref, shallowRef, watch } from 'vue';
import type { SearchReply } from '../../shared/app-state.ts';
import type { Row } from '../../shared/model.ts';
import { kindsOf } from '../../shared/query/edit.ts';
import { parseQuery } from '../../shared/query/parse.ts';
import { marker } from '../../shared/query/pattern.ts';
import { sortOf } from '../alike/similar.ts';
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
  /** The last reply, with the request that it answers (as text) and the location and revision that it was asked at. */
  const last = shallowRef({
    ...({ ids: [], facets: [], ignored: [] } as Omit<SearchReply, 'rows'>),
    answered: '',
    query: '',
    at: navigation.here,
    revision: 0,
  });
  const ids = computed(() => last.value.ids);
  const facets = computed(() => last.value.facets);
  const ignored = computed(() => last.value.ignored);
  const scores = computed(() => last.value.scores);
  const answered = computed(() => last.value.answered);
  const shownAt = computed(() => last.value.at);
  const shownQuery = computed(() => last.value.query);
  /** Rises when rows on show may be out of date. */
  const expiries = ref(0);

  const request = computed(() => {
    const { scope, query } = navigation.here;
    return navigation.showsResults
      ? { queries: [scope, query], sort: sortOf(navigation.here) }
      : { queries: [], sort: null };
  });
  const ready = computed(() => answered.value !== '');
  /** False from a keystroke or a change until the new results are here. */
  const upToDate = computed(
    () => answered.value === JSON.stringify(request.value) && last.value.revision === app.rowsRevision,
  );
  const marks = computed(() => {
    const query = parseQuery(shownQuery.value);
    return { name: marker(query, 'name'), text: marker(query, 'text') };
  });
  const kinds = computed(() => kindsOf(shownQuery.value));
  const listsCues = computed(() => !kinds.value.includes('sound'));
  /** A collection lists its cues after its sounds, though the query names no kind. */
  const keptCues = computed(() => {
    const sounds = facets.value.find(({ field, value }) => field === 'kind' && value === 'sound')?.count ?? 0;
    return !listsCues.value && sounds < ids.value.length;
  });
  const noun = computed(() => (kinds.value.length > 1 || keptCues.value ? 'result' : kinds.value[0]));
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

  watch(() => app.rowsRevision, expire, { flush: 'sync' });
  watch(() => app.progress.index, expire);
  app.onOpen(() => {
    cache.rows.clear();
    last.value = { ...last.value, ids: [], answered: '' };
  });
  watch(
    [request, () => navigation.here, () => app.rowsRevision],
    async ([asked, at, revision], _before, onCleanup) => {
      if (!app.install) return;
      let overtaken = false;
      onCleanup(() => (overtaken = true));
      const { rows, ...reply } = await call('search', asked);
      if (overtaken) return;
      cache.add(rows);
      last.value = { ...reply, answered: JSON.stringify(asked), query: asked.queries[1] ?? '', at, revision };
    },
    { immediate: true },
  );

  return {
    cache,
    ids,
    facets,
    ignored,
    scores,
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
