<script setup lang="ts">
import { Grid3x3 } from '@lucide/vue';
import { computed } from 'vue';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import ReportButton from '../export/ReportButton.vue';
import ResultList from '../results/ResultList.vue';
import EmptyState from '../ui/EmptyState.vue';
import { useLatest } from '../ui/latest.ts';
import SegmentedControl from '../ui/SegmentedControl.vue';
import LevelGrid from './LevelGrid.vue';
import { levelLists, levelsLocation } from './locations.ts';
import { useDuplicates } from './store.ts';

const app = useApp();
const navigation = useNavigation();
const duplicates = useDuplicates();
const levels = computed(() => app.install?.levels.map(({ level }) => level) ?? []);

const pair = computed<[number, number]>({
  get: () => navigation.here.pair ?? [0, 0],
  set(next) {
    const list = Object.keys(lists.value).find((name) => lists.value[name] === navigation.here.scope);
    Object.assign(navigation.here, levelsLocation(next, list));
  },
});
const lists = computed(() => levelLists(pair.value));
const counts = useLatest(
  () => ({ queries: Object.values(lists.value), revision: app.revision }),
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
  <EmptyState
    v-if="levels.length === 0"
    :icon="Grid3x3"
    title="This install has no levels"
    text="Its files are in no folder named like level1_Final."
  />
  <EmptyState
    v-else-if="duplicates.totals?.shared.length !== levels.length"
    :icon="Grid3x3"
    title="Still comparing the copies…"
  />
  <div v-else class="levels">
    <div class="chooser stack" :style="{ '--cell': levels.length > 8 ? 'clamp(24px, 1.8vw, 30px)' : '40px' }">
      <LevelGrid v-model="pair" :levels="levels" :shared="duplicates.totals.shared" />
      <p class="small muted">
        Each cell counts the sounds that two levels share. The diagonal is one level against all the others.
      </p>
    </div>
    <div class="grow stack">
      <div class="toolbar">
        <h2 class="grow">
          <span v-for="level in new Set(pair)" :key="level" class="level clip">{{ app.levelName(level) }}</span>
        </h2>
        <ReportButton :report="lists" />
        <div class="lists"><SegmentedControl v-model="navigation.here.scope" label="List" :segments="segments" /></div>
      </div>
      <ResultList empty="No such sounds" />
    </div>
  </div>
</template>

<style scoped>
.levels {
  display: flex;
  flex: 1;
  min-height: 0;
}

.chooser {
  flex: none;
  gap: 10px;
  max-width: 55%;
  padding: 8px 0 8px 6px;
  overflow: auto scroll;
  border-right: 1px solid var(--line);
}

.chooser p {
  width: min-content;
  min-width: 100%;
  padding-left: 18px;
}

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
