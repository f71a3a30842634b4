import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef } from 'vue';
import type { Likened } from '../../shared/alike.ts';
import type { Sort } from '../../shared/search.ts';
import { useApp } from './store.ts';

export type Page =
  'browse' | 'duplicates' | 'changes' | 'problems' | 'users' | 'transcript' | 'mod' | 'compare' | 'identify';

/** The pages whose list is the results of a search. On the others, the search box filters the page's own rows. */
const RESULT_PAGES: Page[] = ['browse', 'duplicates'];

/** Where the user is: all that Back brings back. */
export interface Location {
  page: Page;
  query: string;
  /** A query that the page adds to the user's. */
  scope: string;
  sort: Sort | null;
  /** In a list of similar sounds, the sound or file that they are compared with. */
  likened: Likened | null;
  /** The selected row: an item's id, or on a page of plain rows, the row's key. */
  selected: number | string | null;
  /** Where several results are selected: all of them, and the one that a range extends from. */
  several: { ids: ReadonlySet<number>; anchor: number | null } | null;
  /** Two levels, or two compared sounds. */
  pair: [number, number] | null;
}

function locationOf(to: Partial<Location>): Location {
  const empty = { query: '', scope: '', sort: null, likened: null, selected: null, several: null, pair: null };
  return shallowReactive({ page: 'browse', ...empty, ...to });
}

export const useNavigation = defineStore('navigation', () => {
  const app = useApp();
  const history = shallowRef([locationOf({})]);
  const index = ref(0);
  const here = computed(() => history.value[index.value]);
  const showsResults = computed(() => RESULT_PAGES.includes(here.value.page));
  const canGoBack = computed(() => index.value > 0);
  const canGoForward = computed(() => index.value < history.value.length - 1);

  function go(to: Partial<Location>): void {
    history.value = [...history.value.slice(0, index.value + 1), locationOf(to)];
    index.value++;
  }

  function step(by: 1 | -1): void {
    if (history.value[index.value + by]) index.value += by;
  }

  /** Rewrites the query of every location, for when something that they may name is renamed. */
  function rewriteQueries(rewrite: (query: string) => string): void {
    for (const location of history.value) location.query = rewrite(location.query);
  }

  app.onOpen(() => ([index.value, history.value] = [0, [locationOf({})]]));

  return { here, showsResults, canGoBack, canGoForward, go, step, rewriteQueries };
});
