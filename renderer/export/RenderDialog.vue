<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { DEFAULT_RENDER_SECONDS, type ExportSummary } from '../../shared/export.ts';
import { LIMITS } from '../../shared/limits.ts';
import { loops, varies } from '../../shared/playback/rules.ts';
import { ENGINE_RATE } from '../../shared/playback/score.ts';
import { count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import { useCurrent } from '../current/store.ts';
import { usePlayer } from '../player/store.ts';
import { newSeed } from '../player/subject.ts';
import { useResults } from '../results/store.ts';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { chosenConversion } from './conversion.ts';
import ConversionFields from './ConversionFields.vue';
import ExportFrame from './ExportFrame.vue';
import { heardRange } from './heard-range.ts';
import { describePcm } from './presets.ts';

/** `listed` are the results of the search, where the page has any. */
const { selected, listed } = defineProps<{ selected: number[]; listed: number[]; note?: string }>();

const PRESETS = [
  { value: false, label: 'As the game plays it' },
  { value: true, label: 'Every part once' },
];

const app = useApp();
const results = useResults();
const player = usePlayer();
const { cue, subject } = player;
/** The one selected cue is the one in the player. */
const alone = selected.length === 1 && selected[0] === cue?.id;
const range = selected.length === 1 ? heardRange() : null;
const title = subject?.title ?? '';
const scopes = [
  ...(range ? [{ value: 'range', label: `Range of ${title}` }] : []),
  ...(alone ? [{ value: 'selection', label: title }] : []),
  ...(!alone && !range && selected.length > 0
    ? [{ value: 'selection', label: 'Selection', count: selected.length }]
    : []),
  ...(listed.length > 0 ? [{ value: 'results', label: 'Results', count: listed.length }] : []),
];
const scope = ref(scopes.at(0)?.value);
const ids = computed(() => (scope.value === 'results' ? listed : selected));
const known = computed(() => (alone && scope.value === 'selection' ? player.score : null));
const isRandom = computed(() => scope.value !== 'range' && (!known.value || varies(known.value)));
const mayLoop = computed(() =>
  known.value
    ? loops(known.value)
    : useCurrent().item?.kind === 'ambient' ||
      (listed.length > 0 && (results.kinds.includes('ambient') || !results.listsCues)),
);
// It starts from the draw that was just heard, stopped where that was stopped.
const take = reactive({
  seed: cue?.seed ?? newSeed(),
  level: useCurrent().level,
  seconds: cue?.stopAt ? Number((cue.stopAt / ENGINE_RATE).toFixed(2)) : DEFAULT_RENDER_SECONDS,
  variations: 1,
  eachOnce: false,
});
const conversion = computed(chosenConversion);
const files = computed(() => ids.value.length * (isRandom.value ? take.variations || 0 : 1));

function write(overwrite: boolean): Promise<ExportSummary> {
  const variations = isRandom.value ? take.variations : 1;
  const what = range && scope.value === 'range' ? { ...range, ids: [range.id] } : { ...take, ids: ids.value };
  return call('render', { ...what, variations, ...conversion.value, overwrite });
}
</script>

<template>
  <ExportFrame
    title="Export as the game plays it"
    :total="`${count(files, 'file')}, ${describePcm({ ...conversion, rate: conversion.rate ?? ENGINE_RATE })}`"
    :note="note"
    :empty="ids.length === 0"
    :write="write"
  >
    <span class="muted">Cues</span>
    <SegmentedControl v-model="scope" label="Cues" :segments="scopes" />
    <template v-if="scope !== 'range' && (isRandom || mayLoop)">
      <span class="muted">Preset</span>
      <div class="line">
        <SegmentedControl v-model="take.eachOnce" label="Preset" :segments="PRESETS" />
        <span v-if="take.eachOnce" class="small muted">With a marker where each part begins.</span>
      </div>
    </template>
    <template v-if="isRandom">
      <label for="variations" class="muted">Variations</label>
      <div class="line">
        <input
          id="variations"
          v-model="take.variations"
          class="field"
          type="number"
          min="1"
          :max="LIMITS.variations"
          required
        />
        <span class="small muted">Each is a new draw.</span>
      </div>
    </template>
    <template v-if="mayLoop && scope !== 'range' && !take.eachOnce">
      <label for="seconds" class="muted">Seconds</label>
      <div class="line">
        <input
          id="seconds"
          v-model="take.seconds"
          class="field"
          type="number"
          min="0.01"
          step="any"
          :max="LIMITS.renderSeconds"
          required
        />
        <span class="small muted">A looping ambient is stopped then, and plays its ending.</span>
      </div>
    </template>
    <template #more>
      <ConversionFields />
      <template v-if="isRandom">
        <label for="seed" class="muted">Seed</label>
        <div class="line">
          <input id="seed" v-model="take.seed" class="field" type="number" min="0" :max="2 ** 32 - 1" required />
          <span class="small muted">The same seed gives the same file. Each name holds its seed.</span>
        </div>
      </template>
      <template v-if="scope !== 'range'">
        <label for="level" class="muted">Level</label>
        <select id="level" v-model="take.level" class="field">
          <option :value="null">Automatic</option>
          <option v-for="{ level } in app.install?.levels" :key="level" :value="level">
            {{ app.levelName(level) }}
          </option>
        </select>
      </template>
    </template>
  </ExportFrame>
</template>

<style scoped>
input {
  width: 104px;
}
</style>
