<script setup lang="ts">
/** The location's scope is the level on show, or empty for all. */
import { ClipboardCopy, Download, Hourglass, MessagesSquare, Play, SearchX, Square } from '@lucide/vue';
import { computed } from 'vue';
import { lineText } from '../../shared/query/filter-rows.ts';
import { sceneKey, transcriptText, type TranscriptEntry } from '../../shared/transcript.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { usePlainRows } from '../app/plain-rows.ts';
import { useApp } from '../app/store.ts';
import ReportButton from '../export/ReportButton.vue';
import { useAudition } from '../player/audition.ts';
import { usePlayer } from '../player/store.ts';
import { copyText } from '../results/actions.ts';
import { useSelection } from '../results/selection-store.ts';
import { openDialog } from '../ui/dialogs.ts';
import EmptyState from '../ui/EmptyState.vue';
import IconButton from '../ui/IconButton.vue';
import { useLatest } from '../ui/latest.ts';
import { openMenu } from '../ui/menu.ts';
import VirtualList from '../ui/VirtualList.vue';
import { useScenePlayer } from './scene-player.ts';
import TranscriptLine from './TranscriptLine.vue';

const app = useApp();
const navigation = useNavigation();
const all = useLatest(
  () => app.revision,
  () => call('transcript'),
);
const levels = computed(() => [...new Set(all.value?.flatMap(({ level }) => level ?? []))]);
const level = computed(() => (navigation.here.scope === '' ? null : Number(navigation.here.scope)));
const entries = computed(() => all.value?.filter((one) => level.value === null || one.level === level.value) ?? []);
const { rows, list, current, pick, select } = usePlainRows<TranscriptEntry>(() => entries.value, {
  textOf: lineText,
  // Line numbers change whenever the script is edited.
  keyOf: ({ level, file, scene, cue, sound }) => [level, file, scene, cue, sound].join(' '),
  itemOf: ({ kind, cueLink, soundLink }) => (kind === 'music' ? cueLink : (soundLink ?? cueLink)),
});

/** The whole scene of the current row, or of the first, whatever the search hides of it. */
const scene = computed(() => {
  const entry = current.value ?? rows.value.at(0);
  return entries.value.filter((one) => entry && sceneKey(one) === sceneKey(entry));
});
const audible = computed(() => scene.value.some(({ kind, soundLink }) => kind !== 'music' && soundLink));
const { playing, play } = useScenePlayer(
  () => current.value,
  (entry) => {
    if (!rows.value.includes(entry)) navigation.here.query = '';
    select(rows.value.indexOf(entry));
  },
);

function copy(copied: TranscriptEntry[], what: string): Promise<void> {
  return copyText(transcriptText(copied, app.levelName).join('\n'), what);
}

function exportScene(): Promise<void> {
  return openDialog(import('./SceneExportDialog.vue'), { scene: sceneKey(scene.value[0]) });
}

function playLine(index: number): void {
  select(index);
  useAudition().play();
}

function showMenu(index: number, from: MouseEvent | Element): void {
  select(index);
  const entry = rows.value[index];
  const { cueLink, soundLink, file } = entry;
  openMenu(from, [
    audible.value && {
      label: 'Play the Scene from Here',
      run: () => play(scene.value.slice(scene.value.indexOf(entry))),
    },
    { label: 'Copy the Scene as Text', run: () => copy(scene.value, 'the scene') },
    audible.value && { label: 'Export the Scene…', run: exportScene },
    '',
    soundLink !== null && { label: 'Go to the Sound', run: () => useSelection().follow(soundLink) },
    cueLink !== null && { label: 'Go to the Ambient', run: () => useSelection().follow(cueLink) },
    file !== null && { label: 'Show the Script in Its Folder', run: () => call('showGameFile', file) },
  ]);
}
</script>

<template>
  <div v-if="all?.length" class="toolbar">
    <select v-if="levels.length > 1" v-model="navigation.here.scope" class="field" aria-label="Level">
      <option value="">All levels</option>
      <option v-for="one in levels" :key="one" :value="String(one)">{{ app.levelName(one) }}</option>
    </select>
    <button v-if="playing" class="button" @click="usePlayer().stop()"><Square /> Stop the scene</button>
    <button v-else-if="audible" class="button" @click="play(scene)"><Play /> Play the scene</button>
    <span class="grow" />
    <IconButton v-if="audible" :icon="Download" label="Export the scene's audio" @click="exportScene" />
    <IconButton
      v-if="rows.length > 0"
      :icon="ClipboardCopy"
      label="Copy these lines as text"
      @click="copy(rows, 'the lines')"
    />
    <ReportButton report="transcript" />
  </div>
  <VirtualList
    v-if="rows.length > 0"
    v-bind="list"
    label="Transcript"
    columns="minmax(110px, 1fr) minmax(0, 3.5fr) 76px"
    :row-height="42"
    @pick="pick"
    @activate="playLine"
    @menu="showMenu"
  >
    <template #header>
      <span role="columnheader">Scene</span>
      <span role="columnheader">Line</span>
      <span role="columnheader" class="figure">Length</span>
    </template>
    <template #default="{ index }">
      <TranscriptLine
        :entry="rows[index]"
        :opens-scene="index === 0 || sceneKey(rows[index - 1]) !== sceneKey(rows[index])"
        :with-level="level === null"
      />
    </template>
  </VirtualList>
  <EmptyState v-else-if="!all" :icon="Hourglass" title="Reading the scripts…" />
  <EmptyState v-else-if="all.length > 0" :icon="SearchX" title="No line matches" />
  <EmptyState
    v-else
    :icon="MessagesSquare"
    title="Nobody speaks here"
    text="This install has no subtitles, and no script that plays a line or starts music."
  />
</template>

<style scoped>
select {
  flex: 0 1 auto;
  max-width: min(320px, 40%);
}
</style>
