<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { computed } from 'vue';
import { showsLevels } from '../duplicates/locations.ts';
import InspectorPanel from '../inspector/InspectorPanel.vue';
import PlayerBar from '../player/PlayerBar.vue';
import SuggestionBar from '../sample/SuggestionBar.vue';
import { selectFirstSound } from '../sample/suggestions.ts';
import SideBar from '../sidebar/SideBar.vue';
import { useNavigation } from './navigation.ts';
import NoticeBars from './NoticeBars.vue';
import { PAGES } from './pages.ts';
import { useApp } from './store.ts';
import TopBar from './TopBar.vue';

const app = useApp();
const navigation = useNavigation();
const page = computed(() => PAGES[navigation.here.page]);
const roomy = useMediaQuery('(min-width: 1440px)');
const hasInspector = computed(
  () => app.settings.inspector && !page.value.wide && (roomy.value || !showsLevels(navigation.here)),
);
selectFirstSound();
</script>

<template>
  <div class="workspace">
    <!-- The sidebar comes first, so that Tab leads from the search box to the list without passing through it. -->
    <SideBar class="side" />
    <div class="top"><TopBar /><NoticeBars /></div>
    <main class="stack" tabindex="-1">
      <h1 class="unseen">Oni Sounds</h1>
      <SuggestionBar v-if="app.install?.isSample && app.settings.suggestions" />
      <component :is="page.view" />
    </main>
    <InspectorPanel v-if="hasInspector" class="details" />
    <PlayerBar class="player" />
  </div>
</template>

<style scoped>
.workspace {
  display: grid;
  flex: 1;
  grid-template:
    'top top top' auto
    'side main details' minmax(0, 1fr)
    'side player player' auto / auto minmax(0, 1fr) auto;
  min-height: 0;
}

.top {
  grid-area: top;
}

.side {
  grid-area: side;
}

main {
  grid-area: main;
  outline: none;
}

.details {
  grid-area: details;
}

.player {
  grid-area: player;
  anchor-name: --player;
}
</style>
