<script setup lang="ts">
import { FileAudio, SearchX, ZoomIn, ZoomOut } from '@lucide/vue';
import { computed } from 'vue';
import type { Side } from '../../shared/app-state.ts';
import type { Match } from '../../shared/identify.ts';
import { clock, count, withoutAif } from '../../shared/text.ts';
import CommandButton from '../app/CommandButton.vue';
import { usePlainRows } from '../app/plain-rows.ts';
import { useApp } from '../app/store.ts';
import { targetOf } from '../current/item.ts';
import { useCurrent } from '../current/store.ts';
import ModMark from '../mod/ModMark.vue';
import { changeOf, useMod } from '../mod/store.ts';
import { usePicture } from '../player/picture.ts';
import { usePlayer } from '../player/store.ts';
import TimeSurface from '../player/TimeSurface.vue';
import WaveLane from '../player/WaveLane.vue';
import { rowMenu } from '../results/row-menu.ts';
import SoundLane from '../spectrogram/SoundLane.vue';
import EmptyState from '../ui/EmptyState.vue';
import { openMenu } from '../ui/menu.ts';
import SegmentedControl from '../ui/SegmentedControl.vue';
import VirtualList from '../ui/VirtualList.vue';
import { useListening } from './listening.ts';
import MatchBars from './MatchBars.vue';
import { useIdentify } from './store.ts';

const { clip, matches } = defineProps<{ clip: Side; matches: Match[] }>();

const SIDES = [
  { value: 'clip', label: 'Clip' },
  { value: 'sound', label: 'Sound' },
] as const;
/** Each column's title, and whether the column holds numbers. */
const COLUMNS = { At: true, Sound: false, 'Played by': false, Pitch: true, Score: true };
const app = useApp();
const player = usePlayer();
const currentItem = useCurrent();
const identify = useIdentify();
const mod = useMod();
const replaced = computed(() => mod.state?.items.filter((item) => changeOf(item) === 'replaced').length ?? 0);
const inOrder = computed(() => matches.toSorted((a, b) => a.start - b.start));
const { rows, list, cursor, current, select } = usePlainRows(() => inOrder.value, {
  textOf: ({ sound, playedBy }) => `${sound.name} ${playedBy.join(' ')}`,
  keyOf: ({ sound, start }) => `${sound.id} ${start}`,
  itemOf: ({ sound }) => mod.standIn(sound),
  subject: () => (identify.heard === 'sound' && listening.sound.value) || listening.clip.value,
});
const listening = useListening(
  () => clip,
  (): Match | null => current.value,
);
const picture = usePicture(
  () => listening.clip.value,
  () => player.zoom,
);
const own = usePicture(
  () => listening.sound.value,
  () => player.zoom,
);

function pick(index: number, play = app.settings.autoplay): void {
  select(index);
  if (play) listening.playBoth();
}

function showMenu(index: number, from: MouseEvent | Element): void {
  select(index);
  const { sound } = rows.value[index];
  const item = mod.standIn(sound);
  openMenu(from, rowMenu(currentItem.details?.id === item.id ? currentItem.details : sound, targetOf(item)));
}
</script>

<template>
  <div class="toolbar">
    <h2 class="grow clip" :title="clip.origin">{{ clip.name }}</h2>
    <SegmentedControl v-if="current" v-model="identify.heard" label="What to hear" :segments="[...SIDES]" />
    <div class="tools line">
      <CommandButton command="zoomIn" :icon="ZoomIn" />
      <CommandButton command="zoomOut" :icon="ZoomOut" />
      <CommandButton command="identify" :icon="FileAudio" />
    </div>
  </div>
  <TimeSurface class="surface">
    <div class="wave stack"><SoundLane v-if="picture" :picture="picture" :view="player.view" /></div>
    <div v-if="matches.length > 0" class="own stack"><WaveLane v-if="own" :picture="own" :view="player.view" /></div>
    <MatchBars :matches="rows" :seconds="clip.frames / clip.rate" :cursor="cursor" @pick="pick($event, true)" />
  </TimeSurface>
  <p v-if="replaced > 0" class="aside small muted">
    The mod replaces {{ count(replaced, 'sound') }}. To search a clip for the originals, close the mod first.
  </p>
  <VirtualList
    v-if="rows.length > 0"
    v-bind="list"
    label="Sounds in the clip"
    columns="68px minmax(0, 2fr) minmax(0, 3fr) 52px 52px"
    :row-height="28"
    @pick="pick($event)"
    @activate="pick($event, true)"
    @menu="showMenu"
  >
    <template #header>
      <span v-for="(figure, title) in COLUMNS" :key="title" role="columnheader" :class="{ figure }">{{ title }}</span>
    </template>
    <template #default="{ index }">
      <span role="gridcell" class="figure muted">{{ clock(Math.max(0, rows[index].start)) }}</span>
      <span role="gridcell" class="line"
        ><span class="clip name">{{ withoutAif(rows[index].sound.name) }}</span
        ><ModMark :id="mod.standIn(rows[index].sound).id"
      /></span>
      <span role="gridcell" class="clip muted" :title="rows[index].playedBy.join('\n')">{{
        rows[index].playedBy.join(' · ')
      }}</span>
      <span role="gridcell" class="figure muted">{{ rows[index].pitch.toFixed(2) }}</span>
      <span role="gridcell" class="figure muted">{{ rows[index].score.toFixed(2) }}</span>
    </template>
  </VirtualList>
  <EmptyState v-else-if="matches.length > 0" :icon="SearchX" title="No sound in the clip matches" />
  <EmptyState
    v-else
    :icon="SearchX"
    title="None of the game's sounds was heard"
    text="Only the same recording is found. It may be missed if it is very short, or much quieter than the rest of the clip."
  />
</template>

<style scoped>
.tools {
  gap: 0;
}

.surface {
  flex: none;
  margin: 10px 12px;
}

.aside {
  margin: 0 12px 8px;
}

.wave {
  --wave: var(--accent-fill);
  height: clamp(70px, 16vh, 170px);
}

.own {
  --wave: var(--second);
  height: clamp(36px, 7vh, 80px);
  border-top: 1px solid var(--line);
}

.name {
  font-weight: 500;
}
</style>
