<script setup lang="ts">
/** The pages that list results share one list, so that moving between them doesn't build it anew. */
import { Hourglass } from '@lucide/vue';
import { computed } from 'vue';
import { useNear } from '../alike/near.ts';
import NearWait from '../alike/NearWait.vue';
import SimilarBar from '../alike/SimilarBar.vue';
import DuplicatesBar from '../duplicates/DuplicatesBar.vue';
import LevelChooser from '../duplicates/LevelChooser.vue';
import LevelsBar from '../duplicates/LevelsBar.vue';
import { caseOf, CASES, showsLevels } from '../duplicates/locations.ts';
import ResultList from '../results/ResultList.vue';
import EmptyState from '../ui/EmptyState.vue';
import UsedByOffer from '../uses/UsedByOffer.vue';
import { useNavigation } from './navigation.ts';
import { useApp } from './store.ts';

const app = useApp();
const navigation = useNavigation();
const near = useNear();
const duplicates = computed(() => navigation.here.page === 'duplicates');
const levels = computed(() => showsLevels(navigation.here));
const list = computed(() => {
  if (navigation.here.likened) return { extra: 'likeness' } as const;
  if (levels.value) return { empty: 'No such sounds' };
  const { column, empty } = CASES[caseOf(navigation.here.scope)];
  return duplicates.value ? { extra: column, empty } : {};
});
</script>

<template>
  <EmptyState
    v-if="duplicates && !app.install?.complete"
    :icon="Hourglass"
    :title="app.state.unfinished ? 'Some levels have not been read' : 'Reading the levels…'"
    text="Duplicates are listed once every level is read."
  />
  <template v-else>
    <DuplicatesBar v-if="duplicates" />
    <SimilarBar v-if="navigation.here.likened" :likened="navigation.here.likened" />
    <NearWait v-if="navigation.here.scope === CASES.near.scope && !near.sets" />
    <div v-else class="page">
      <LevelChooser v-if="levels" />
      <div class="grow stack">
        <LevelsBar v-if="levels" />
        <ResultList v-bind="list" />
        <UsedByOffer v-if="navigation.here.page === 'browse'" />
      </div>
    </div>
  </template>
</template>

<style scoped>
.page {
  display: flex;
  flex: 1;
  min-height: 0;
}
</style>
