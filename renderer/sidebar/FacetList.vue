<script lang="ts">
import { ChevronDown, ChevronRight, Square, SquareCheck } from '@lucide/vue';
import { reactive } from 'vue';
import { toggleFacet } from '../../shared/query/edit.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { useResults } from '../results/store.ts';
import { steady } from '../ui/steady.ts';
import { filtersOf, type Filter } from './facets.ts';
import SideItem from './SideItem.vue';

/** The filters that the user has unfolded or folded. It outlives the list, which other pages don't show. */
const unfolded = reactive<Record<string, boolean>>({});
</script>

<script setup lang="ts">
/** A longer filter starts folded, so that it doesn't push the others out of sight. */
const MOST_UNFOLDED = 6;
const app = useApp();
const navigation = useNavigation();
const results = useResults();
const filters = steady(() =>
  filtersOf(results.facets, { query: navigation.here.query, cues: results.listsCues, levelName: app.levelName }),
);

function isUnfolded({ field, choices }: Filter): boolean {
  return unfolded[field] ?? choices.length <= MOST_UNFOLDED;
}

function toggle({ field }: Filter, value: string): void {
  const query = toggleFacet(navigation.here.query, field, value);
  navigation.here.query = query && `${query} `;
}
</script>

<template>
  <div v-for="filter in filters" :key="filter.field" role="group" :aria-label="filter.title">
    <h2>
      <button
        class="fold heading line"
        :aria-expanded="isUnfolded(filter)"
        @click="unfolded[filter.field] = !isUnfolded(filter)"
      >
        <span class="grow">{{ filter.title }}</span>
        <component :is="isUnfolded(filter) ? ChevronDown : ChevronRight" />
      </button>
    </h2>
    <SideItem
      v-for="{ value, label, count, ticked } in filter.choices.filter((one) => one.ticked || isUnfolded(filter))"
      :key="value"
      class="facet"
      :label="label"
      :icon="ticked ? SquareCheck : Square"
      :count="count"
      :aria-pressed="ticked"
      @click="toggle(filter, value)"
    />
  </div>
</template>

<style scoped>
.fold {
  width: 100%;
  height: 24px;
  margin-top: 4px;
  padding: 0 6px 0 10px;
  border-radius: var(--radius);
}

.fold:hover {
  background: var(--hover);
}

.facet {
  height: 22px;
  font-size: 12px;
}

.facet :deep(.lucide) {
  height: 13px;
  stroke-width: 1.5;
}
</style>
