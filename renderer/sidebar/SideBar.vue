<script setup lang="ts">
import { Copy, FileCode, GitCompareArrows, Grid3x3, Library, Plus, Star, TriangleAlert } from '@lucide/vue';
import { computed, type Component } from 'vue';
import { replaceClauses } from '../../shared/query/edit.ts';
import { termFor, type Clause, type Term } from '../../shared/query/parse.ts';
import { useNavigation, type Location } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import {
  deleteCollection,
  FAVOURITES,
  nameCollection,
  shownCollection,
  termOf,
  titleOf,
} from '../collections/actions.ts';
import { duplicatesLocation, levelsLocation } from '../duplicates/locations.ts';
import { useFindings } from '../problems/store.ts';
import { useResults } from '../results/store.ts';
import IconButton from '../ui/IconButton.vue';
import { openMenu } from '../ui/menu.ts';
import { capitalised, KIND_ICONS } from '../ui/words.ts';
import FacetList from './FacetList.vue';
import SideItem from './SideItem.vue';

const KINDS = ['sound', 'group', 'ambient', 'impulse'] as const;
const app = useApp();
const navigation = useNavigation();
const results = useResults();
const findings = useFindings();
const collection = computed(shownCollection);
const browsing = computed(() => navigation.here.page === 'browse');

const pages = computed((): { label: string; icon: Component; to: Partial<Location>; count?: number }[] => [
  { label: 'Scripts', icon: FileCode, to: { page: 'scripts' } },
  { label: 'Duplicates', icon: Copy, to: duplicatesLocation('repeated') },
  { label: 'Levels', icon: Grid3x3, to: levelsLocation(app.install?.levels.map(({ level }) => level) ?? []) },
  { label: 'Changes', icon: GitCompareArrows, to: { page: 'changes' } },
  { label: 'Problems', icon: TriangleAlert, to: { page: 'problems' }, count: findings.all?.length },
]);

function kindCount(kind: string): number | undefined {
  if (collection.value !== null || !results.ready || (!browsing.value && navigation.showsResults)) return undefined;
  return results.facets.find(({ field, value }) => field === 'kind' && value === kind)?.count ?? 0;
}

/** Swaps the query's kind or collection. Another kind keeps the rest of the search, as its count promises. */
function browse(terms: Term[], keepsSearch: boolean): void {
  const isScope = ([{ field, value }]: Clause): boolean =>
    field === 'kind' || field === 'collection' || /^favou?rite/i.test(field ? value : '');
  const query = replaceClauses(browsing.value && keepsSearch ? navigation.here.query : '', isScope, terms);
  navigation.go({ query: query && `${query} ` });
}

function collectionMenu(event: MouseEvent, name: string): void {
  if (name === FAVOURITES) return;
  openMenu(event, [
    { label: 'Rename…', run: () => nameCollection({ collection: name }) },
    { label: 'Delete', run: () => deleteCollection(name) },
  ]);
}
</script>

<template>
  <nav class="stack" aria-label="Views and filters">
    <SideItem
      v-for="kind in KINDS"
      :key="kind"
      :label="`${capitalised(kind)}s`"
      :icon="KIND_ICONS[kind]"
      :count="kindCount(kind)"
      :active="browsing && results.kinds.includes(kind) && collection === null"
      :aria-current="browsing && results.kinds.includes(kind) && collection === null"
      @click="browse(kind === 'sound' ? [] : [termFor('kind', kind)], true)"
    />
    <SideItem
      v-for="{ to, ...page } in pages"
      :key="page.label"
      v-bind="page"
      :class="{ apart: to.page === 'duplicates' }"
      :active="navigation.here.page === to.page"
      :aria-current="navigation.here.page === to.page"
      @click="navigation.go(to)"
    />
    <div class="title line">
      <h2 class="heading grow">Collections</h2>
      <IconButton :icon="Plus" label="New collection" @click="nameCollection({ ids: [] })" />
    </div>
    <SideItem
      v-for="{ name, size } in app.state.collections"
      :key="name"
      :label="titleOf(name)"
      :icon="name === FAVOURITES ? Star : Library"
      :count="size"
      :active="collection === name"
      :aria-current="collection === name"
      @click="browse([termOf(name)], false)"
      @contextmenu.prevent="collectionMenu($event, name)"
    />
    <FacetList v-if="navigation.showsResults" />
  </nav>
</template>

<style scoped>
nav {
  flex: none;
  width: clamp(184px, 14vw, 232px);
  padding: 8px 0 12px 8px;
  overflow: hidden scroll;
  border-right: 1px solid var(--line);
  background: var(--panel);
  contain: strict;
}

.apart {
  margin-top: 10px;
}

.title {
  margin-top: 8px;
  padding: 0 2px 0 10px;
}
</style>
