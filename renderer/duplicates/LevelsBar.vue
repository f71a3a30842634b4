<script setup lang="ts">
import { computed } from 'vue';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import ReportButton from '../export/ReportButton.vue';
import { useLatest } from '../ui/latest.ts';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { levelLists } from './locations.ts';

const app = useApp();
const navigation = useNavigation();
const pair = computed<[number, number]>(() => navigation.here.pair ?? [0, 0]);
const lists = computed(() => levelLists(pair.value));
const counts = useLatest(
  () => ({
    queries: Object.values(lists.value).map((scope) => [scope, navigation.here.query]),
    revision: app.rowsRevision,
  }),
  ({ queries }) => call('count', queries),
);
const segments = computed(() => {
  const [a, b] = pair.value;
  const labels: Record<string, string> = {
    only: 'Nowhere else',
    all: 'All',
    onlyA: `Only in ${a}`,
    onlyB: `Only in ${b}`,
    identical: 'Identical',
    different: 'Different',
  };
  return Object.entries(lists.value).map(([name, value], i) => ({
    value,
    label: labels[name],
    count: counts.value?.[i],
  }));
});
</script>

<template>
  <div class="toolbar">
    <h2 class="grow">
      <span v-for="level in new Set(pair)" :key="level" class="level clip">{{ app.levelName(level) }}</span>
    </h2>
    <ReportButton :report="lists" />
    <div class="lists"><SegmentedControl v-model="navigation.here.scope" label="List" :segments="segments" /></div>
  </div>
</template>

<style scoped>
.level {
  display: block;
}

.lists {
  width: 100%;
  container-type: inline-size;
}

@container (width < 480px) {
  .lists > * {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
}
</style>
