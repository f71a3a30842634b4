<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { computed, type Component } from 'vue';
import InspectorPanel from '../inspector/InspectorPanel.vue';
import PlayerBar from '../player/PlayerBar.vue';
import SideBar from '../sidebar/SideBar.vue';
import ChangesPage from '../changes/ChangesPage.vue';
import ComparePage from '../compare/ComparePage.vue';
import ProblemsPage from '../problems/ProblemsPage.vue';
import ScriptsPage from '../scripts/ScriptsPage.vue';
import { useNavigation, type Page } from './navigation.ts';
import NoticeBars from './NoticeBars.vue';
import ResultsPage from './ResultsPage.vue';
import { useApp } from './store.ts';
import TopBar from './TopBar.vue';

const PAGES: Record<Page, Component> = {
  browse: ResultsPage,
  duplicates: ResultsPage,
  levels: ResultsPage,
  changes: ChangesPage,
  problems: ProblemsPage,
  scripts: ScriptsPage,
  compare: ComparePage,
};

const app = useApp();
const navigation = useNavigation();
const wide = useMediaQuery('(min-width: 1440px)');
const hasInspector = computed(() => {
  const { page } = navigation.here;
  return app.settings.inspector && page !== 'compare' && page !== 'changes' && (page !== 'levels' || wide.value);
});
</script>

<template>
  <TopBar />
  <NoticeBars />
  <div class="panes">
    <SideBar />
    <main class="grow stack">
      <h1 class="unseen">Oni Sounds</h1>
      <component :is="PAGES[navigation.here.page]" />
    </main>
    <InspectorPanel v-if="hasInspector" />
  </div>
  <PlayerBar />
</template>

<style scoped>
.panes {
  display: flex;
  flex: 1;
  min-height: 0;
}
</style>
