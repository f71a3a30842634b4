<script setup lang="ts">
import { FolderOpen, Hammer, PackageOpen, Plus, SearchX, Undo2, X } from '@lucide/vue';
import { computed } from 'vue';
import { count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useChanges } from '../changes/store.ts';
import EmptyState from '../ui/EmptyState.vue';
import IconButton from '../ui/IconButton.vue';
import { addSound, buildMod, openMod, undoModEdit } from './actions.ts';
import ModList from './ModList.vue';
import RemarkList from './RemarkList.vue';
import { useMod } from './store.ts';

const mod = useMod();
/** Only the remarks that belong to no listed sound. The others are shown with their sounds. */
const remarks = computed(
  () => mod.report?.remarks.filter(({ severity, sound }) => severity === 'error' || !mod.sounds.has(sound ?? '')) ?? [],
);
const besides = computed(() => {
  const { subtitles = [], unchanged = [] } = mod.report ?? {};
  return [
    subtitles.length > 0 && `${count(subtitles.length, 'subtitle')} changed.`,
    unchanged.length > 0 && `${count(unchanged.length, 'file is', 'files are')} still the game's, and left out.`,
  ].filter(Boolean);
});

function showChanges(): void {
  useChanges().compareWithPlain();
  useNavigation().go({ page: 'changes' });
}
</script>

<template>
  <EmptyState
    v-if="!mod.state"
    :icon="Hammer"
    title="Make a mod"
    text="A project is a folder of your own audio files. Choose an empty folder to start one, then drop a file on any sound. You can also open a package, to hear the game with it."
  >
    <button class="button primary" @click="openMod">Open a project or a package…</button>
  </EmptyState>
  <template v-else>
    <div class="toolbar">
      <div class="title grow line">
        <h2 class="clip" :title="mod.state.path">{{ mod.state.name }}</h2>
        <span class="badge muted">{{ mod.state.isProject ? 'project' : 'package' }}</span>
        <IconButton :icon="FolderOpen" label="Show the folder" @click="call('showMod', 'project')" />
        <IconButton :icon="X" label="Close the mod" @click="call('closeMod')" />
      </div>
      <template v-if="mod.report">
        <IconButton v-if="mod.state.canUndo" :icon="Undo2" label="Undo the last edit" @click="undoModEdit" />
        <button class="button" @click="addSound"><Plus /> New sound…</button>
        <button class="button primary" @click="buildMod"><Hammer /> Build…</button>
      </template>
    </div>
    <p v-if="mod.state.failure" class="aside error selectable" role="alert">
      {{ mod.state.failure }} <button class="link" @click="call('resume')">Try again</button>
    </p>
    <RemarkList class="aside" label="What to change" :remarks="remarks" with-place />
    <p v-if="besides.length > 0" class="aside small muted">
      {{ besides.join(' ') }}
      <button v-if="mod.report?.subtitles.length" class="link" @click="showChanges">Show the changes</button>
    </p>
    <ModList>
      <EmptyState v-if="mod.state.items.length > 0" :icon="SearchX" title="Nothing in the mod matches" />
      <EmptyState
        v-else-if="!mod.state.failure"
        :icon="PackageOpen"
        title="No sound is replaced"
        :text="
          mod.state.isProject
            ? 'Drop an audio file on the row of a sound, or save one into the folder under the name of a sound.'
            : 'This package has no sound or cue that the game would load. Problems may say why.'
        "
      />
    </ModList>
  </template>
</template>

<style scoped>
.title {
  gap: 6px;
  min-width: 170px;
}

.aside {
  margin: 8px 12px 0;
}

.aside:not(:has(+ .aside)) {
  margin-bottom: 8px;
}
</style>
