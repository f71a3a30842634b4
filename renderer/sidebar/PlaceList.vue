<script setup lang="ts">
import { computed } from 'vue';
import type { Kind } from '../../shared/model.ts';
import { KINDS } from '../../shared/query/edit.ts';
import { useNavigation, type Page } from '../app/navigation.ts';
import { PAGES } from '../app/pages.ts';
import { shownCollection } from '../collections/actions.ts';
import { browseKind } from '../results/places.ts';
import { useResults } from '../results/store.ts';
import { capitalised, KIND_ICONS } from '../ui/words.ts';
import SideItem from './SideItem.vue';

const PLACES = Object.entries(PAGES).flatMap(([page, { place }]) => (place ? { page: page as Page, ...place } : []));
const navigation = useNavigation();
const results = useResults();
const browsing = computed(() => navigation.here.page === 'browse' && shownCollection() === null);

function kindCount(kind: Kind): number | undefined {
  if (!results.ready || (!browsing.value && navigation.showsResults)) return undefined;
  return results.facets.find(({ field, value }) => field === 'kind' && value === kind)?.count ?? 0;
}
</script>

<template>
  <div>
    <SideItem
      v-for="kind in KINDS"
      :key="kind"
      :label="`${capitalised(kind)}s`"
      :icon="KIND_ICONS[kind]"
      :count="kindCount(kind)"
      :aria-current="browsing && results.kinds.includes(kind)"
      @click="browseKind(kind)"
    />
    <SideItem
      v-for="({ page, label, icon, at, count }, i) in PLACES"
      :key="page"
      :class="{ apart: i === 0 }"
      :label="label"
      :icon="icon"
      :count="count?.()"
      :aria-current="navigation.here.page === page"
      @click="navigation.go({ page, ...at })"
    />
  </div>
</template>

<style scoped>
.apart {
  margin-top: 6px;
}
</style>
