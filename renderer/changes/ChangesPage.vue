<script setup lang="ts">
import { ArrowLeftRight, ChevronDown, CircleAlert, GitCompareArrows, RefreshCw } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, watch } from 'vue';
import { count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import ReportButton from '../export/ReportButton.vue';
import { useMod } from '../mod/store.ts';
import EmptyState from '../ui/EmptyState.vue';
import IconButton from '../ui/IconButton.vue';
import { openMenu } from '../ui/menu.ts';
import TaskProgress from '../ui/TaskProgress.vue';
import ChangeList from './ChangeList.vue';
import { useChanges } from './store.ts';

const app = useApp();
const changes = useChanges();
const mod = useMod();
/** The installs that are one click away: the folder's other data sets, and recent ones. */
const places = computed(() => {
  const known = new Map([...(app.install?.dataSets ?? []), ...app.state.recent].map((place) => [place.id, place]));
  return [...known.values()].filter(({ id }) => id !== app.install?.id);
});
const names = computed(() => {
  const both = [[app.install?.name, mod.state?.name].filter(Boolean).join(' with '), changes.diff?.other ?? ''];
  return changes.swapped ? both.reverse() : both;
});

watch(() => app.revision, changes.keepUp, { immediate: true });
useEventListener('focus', changes.keepUp);

/** A second opening of the shown install has no mod. */
function chooseOther(event: MouseEvent): void {
  openMenu(event, [
    mod.state !== null && { label: 'The Game Without the Mod', run: changes.compareWithPlain },
    { label: 'A Folder…', run: () => changes.compareWith('folder') },
    { label: 'A File…', run: () => changes.compareWith('file') },
    places.value.length > 0 && '',
    ...places.value.map(({ id, name, path }) => ({ label: name, hint: path, run: () => changes.compareWith(id) })),
  ]);
}
</script>

<template>
  <EmptyState v-if="changes.busy" :icon="GitCompareArrows" title="Comparing the installs">
    <TaskProgress :progress="app.progress.diff" @cancel="call('cancel', 'diff')" />
  </EmptyState>
  <template v-else-if="changes.diff && !changes.failure">
    <div class="toolbar">
      <h2 class="grow line">
        <span class="clip at-start">{{ names[0] }}</span> <span class="muted"> → </span>
        <span class="clip at-start">{{ names[1] }}</span>
      </h2>
      <p class="small muted">
        {{ count(changes.diff.unchanged, 'item') }} unchanged.
        {{ changes.diff.overlay ? 'One side is a mod, so only what it adds and replaces is listed.' : '' }}
      </p>
      <div class="tools line">
        <IconButton
          :icon="ArrowLeftRight"
          label="Swap the installs"
          @click="changes.compareWith(null, !changes.swapped)"
        />
        <IconButton :icon="RefreshCw" label="Compare again" @click="changes.compareWith(null, changes.swapped)" />
        <ReportButton report="diff" />
      </div>
      <button class="button" aria-haspopup="menu" @click="chooseOther">Compare with <ChevronDown /></button>
    </div>
    <ChangeList :changes="changes.diff.changes" :names="names" />
  </template>
  <EmptyState
    v-else
    :icon="changes.failure ? CircleAlert : GitCompareArrows"
    :title="changes.failure ? `That can't be compared` : 'See what a mod or another edition changed'"
    :text="
      changes.failure ||
      'Choose a second install to list the sounds that it adds, removes, changes, re-encodes or moves, and the cues, subtitles and script calls that differ.'
    "
  >
    <button v-if="mod.state" class="button primary" @click="changes.compareWithPlain">
      What {{ mod.state.name }} changes
    </button>
    <button class="button" :class="{ primary: !mod.state }" @click="changes.compareWith('folder')">
      Choose a folder…
    </button>
    <button class="button" @click="changes.compareWith('file')">Choose a file…</button>
    <button
      v-for="{ id, name, path } in places.slice(0, 4)"
      :key="id"
      class="button"
      :title="path"
      @click="changes.compareWith(id)"
    >
      {{ name }}
    </button>
  </EmptyState>
</template>

<style scoped>
p {
  order: 1;
  width: 100%;
}

.tools {
  gap: 0;
}
</style>
