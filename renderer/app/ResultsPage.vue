<script setup lang="ts">
/** The three pages that list results share one list, so that moving between them doesn't build it anew. */
import { Hourglass } from '@lucide/vue';
import { computed } from 'vue';
import DuplicatesBar from '../duplicates/DuplicatesBar.vue';
import LevelChooser from '../duplicates/LevelChooser.vue';
import LevelsBar from '../duplicates/LevelsBar.vue';
import { caseOf, CASES } from '../duplicates/locations.ts';
import ResultList from '../results/ResultList.vue';
import EmptyState from '../ui/EmptyState.vue';
import { useNavigation } from './navigation.ts';
import { useApp } from './store.ts';

const app = useApp();
const navigation = useNavigation();
const page = computed(() => navigation.here.page);
const duplicates = computed(() => (page.value === 'duplicates' ? CASES[caseOf(navigation.here.scope)] : null));
</script>

<template>
  <EmptyState
    v-if="page !== 'browse' && !app.install?.hashed"
    :icon="Hourglass"
    :title="app.state.unfinished ? 'The copies have not been compared' : 'Comparing the copies…'"
    text="Until then, nothing can be called identical."
  />
  <div v-else class="page">
    <LevelChooser v-if="page === 'levels'" />
    <div class="grow stack">
      <DuplicatesBar v-if="page === 'duplicates'" />
      <LevelsBar v-else-if="page === 'levels'" />
      <ResultList :extra="duplicates?.column" :empty="page === 'levels' ? 'No such sounds' : duplicates?.empty" />
    </div>
  </div>
</template>

<style scoped>
.page {
  display: flex;
  flex: 1;
  min-height: 0;
}
</style>
