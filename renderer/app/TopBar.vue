<script setup lang="ts">
import { ArrowLeft, ArrowRight, ChevronDown, Download, FolderOpen, PanelRight } from '@lucide/vue';
import { computed } from 'vue';
import type { Place } from '../../shared/app-state.ts';
import { count, figure } from '../../shared/text.ts';
import { useSelection } from '../results/selection-store.ts';
import { useResults } from '../results/store.ts';
import { openMenu, type MenuItem } from '../ui/menu.ts';
import { useModProgress } from '../mod/progress.ts';
import { useMod } from '../mod/store.ts';
import TaskProgress from '../ui/TaskProgress.vue';
import { call } from './bridge.ts';
import CommandButton from './CommandButton.vue';
import { menuItem, run } from './commands.ts';
import { useNavigation } from './navigation.ts';
import SearchBox from './SearchBox.vue';
import { useApp } from './store.ts';

const app = useApp();
const mod = useMod();
/** The narrowest window has room for one bar, and the user waits for the mod's. */
const modProgress = useModProgress();
const navigation = useNavigation();
const results = useResults();
const selection = useSelection();
const sets = computed(() => app.install?.dataSets.length ?? 0);
const tally = computed(() => {
  const total = count(results.ids.length, results.noun);
  return selection.ids.length > 1 ? `${figure(selection.ids.length)} of ${total}` : total;
});

const showsTally = computed(() => results.ready && navigation.showsResults);

function chooseInstall(event: MouseEvent): void {
  const item = ({ id, name, path }: Place): MenuItem => ({ label: name, hint: path, run: () => call('open', id) });
  const dataSets = app.install?.dataSets ?? [];
  const recent = app.state.recent.filter(({ id }) => id !== app.install?.id);
  const choices = dataSets.map((place) => ({ ...item(place), checked: place.id === app.install?.id }));
  openMenu(event, [
    dataSets.length > 1 ? 'Data sets in this folder' : 'Open now',
    ...choices,
    recent.length > 0 && 'Recent',
    ...recent.map(item),
    '',
    menuItem('open'),
    menuItem('openFile'),
    menuItem('openSample'),
  ]);
}
</script>

<template>
  <header class="line">
    <button class="install button quiet" aria-haspopup="menu" :title="app.install?.path" @click="chooseInstall">
      <FolderOpen v-if="sets < 2" class="muted" />
      <span class="clip at-start">{{ app.install?.name }}</span>
      <span v-if="mod.state" class="badge good" :title="`With the mod ${mod.state.name}`">mod</span>
      <span v-if="sets > 1" class="badge muted">{{ sets }} sets</span>
      <ChevronDown class="muted" />
    </button>
    <div class="history line">
      <CommandButton command="back" :icon="ArrowLeft" :disabled="!navigation.canGoBack" />
      <CommandButton command="forward" :icon="ArrowRight" :disabled="!navigation.canGoForward" />
    </div>
    <SearchBox />
    <span class="tally figure muted" role="status">{{ showsTally ? tally : '' }}</span>
    <span class="gap" />
    <TaskProgress v-if="modProgress" class="indexing" :progress="modProgress" @cancel="call('cancel', 'mod')" />
    <TaskProgress
      v-else-if="app.progress.index || app.state.opening"
      class="indexing"
      :progress="app.progress.index"
      @cancel="call('cancel', 'index')"
    />
    <button class="button primary" @click="run('export')"><Download /> Export…</button>
    <CommandButton command="inspector" :icon="PanelRight" />
  </header>
</template>

<style scoped>
header {
  flex: none;
  height: 46px;
  padding: 0 10px 0 7px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

.install {
  justify-content: flex-start;
  min-width: clamp(174px, 14vw - 10px, 222px);
  max-width: 25vw;
  font-weight: 600;
}

.history {
  flex: none;
  gap: 0;
}

.tally {
  flex: none;
  min-width: 88px;
  text-align: left;
}

header .indexing {
  flex: none;
  width: 156px;
}

.gap {
  flex: 1;
}
</style>
