import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { Sort } from '../../shared/model.ts';
import { useApp } from './store.ts';

export type Page = 'browse' | 'duplicates' | 'levels' | 'changes' | 'problems' | 'scripts' | 'compare';

/** Where the user is: all that Back brings back. */
export interface Location {
  page: Page;
  query: string;
  /** A query that the page adds to the user's. */
  scope: string;
  sort: Sort | null;
  /** The selected row: an item's id, or on a page of plain rows, the row's key. */
  selected: number | string | null;
  /** Two levels, or two compared sounds. */
  pair: [number, number] | null;
}

const START: Location = { page: 'browse', query: '', scope: '', sort: null, selected: null, pair: null };

export const useNavigation = defineStore('navigation', () => {
  const app = useApp();
  const history = ref([{ ...START }]);
  const index = ref(0);
  const here = computed(() => history.value[index.value]);
  const showsResults = computed(() => ['browse', 'duplicates', 'levels'].includes(here.value.page));
  const canGoBack = computed(() => index.value > 0);
  const canGoForward = computed(() => index.value < history.value.length - 1);

  function go(to: Partial<Location>): void {
    history.value.splice(++index.value, Infinity, { ...START, ...to });
  }

  function step(by: 1 | -1): void {
    if (history.value[index.value + by]) index.value += by;
  }

  app.onOpen(() => ([history.value, index.value] = [[{ ...START }], 0]));

  return { here, showsResults, canGoBack, canGoForward, go, step };
});
