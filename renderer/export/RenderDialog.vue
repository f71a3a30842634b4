<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { DEFAULT_RENDER_SECONDS, type ExportSummary } from '../../shared/export.ts';
import { LIMITS } from '../../shared/limits.ts';
import { loops, varies } from '../../shared/playback/rules.ts';
import { ENGINE_RATE } from '../../shared/playback/score.ts';
import { count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { useCurrent } from '../current/store.ts';
import { usePlayer } from '../player/store.ts';
import { newSeed } from '../player/subject.ts';
import { useResults } from '../results/store.ts';
import SegmentedControl from '../ui/SegmentedControl.vue';
import ExportFrame from './ExportFrame.vue';

const { selected } = defineProps<{ selected: number[] }>();
const app = useApp();
const results = useResults();
const player = usePlayer();
const { cue, subject } = player;
const { showsResults } = useNavigation();
const listsCues = showsResults && results.listsCues;
/** The one selected cue is the one in the player. */
const alone = selected.length === 1 && selected[0] === cue?.id;
const scopes = [
  {
    value: true,
    label: alone ? (subject?.title ?? '') : 'Selection',
    count: alone ? undefined : selected.length,
    disabled: selected.length === 0,
  },
  ...(listsCues ? [{ value: false, label: 'Results', count: results.ids.length }] : []),
];
const onlySelected = ref(selected.length > 0);
const ids = computed(() => (onlySelected.value ? selected : results.ids));
const known = computed(() => (alone && onlySelected.value ? player.score : null));
const isRandom = computed(() => !known.value || varies(known.value));
const mayLoop = computed(() =>
  known.value
    ? loops(known.value)
    : useCurrent().item?.kind === 'ambient' || (listsCues && results.kinds.includes('ambient')),
);
// It starts from the draw that was just heard, stopped where that was stopped.
const take = reactive({
  seed: cue?.seed ?? newSeed(),
  level: useCurrent().level,
  seconds: cue?.stopAt ? Number((cue.stopAt / ENGINE_RATE).toFixed(2)) : DEFAULT_RENDER_SECONDS,
  variations: 1,
});

function write(overwrite: boolean): Promise<ExportSummary> {
  const draws = isRandom.value ? {} : { seed: 0, variations: 1 };
  return call('render', { ids: ids.value, ...take, ...draws, overwrite });
}
</script>

<template>
  <ExportFrame
    title="Export as the game plays it"
    :total="`${count(ids.length * (isRandom ? take.variations || 0 : 1), 'file')}, 22.05 kHz WAV`"
    :empty="ids.length === 0"
    :write="write"
  >
    <span class="muted">Cues</span>
    <SegmentedControl v-model="onlySelected" label="Cues" :segments="scopes" />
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
      <label for="seed" class="muted">Seed</label>
      <div class="line">
        <input id="seed" v-model="take.seed" class="field" type="number" min="0" :max="2 ** 32 - 1" required />
        <span class="small muted">The same seed gives the same file. Each name holds its seed.</span>
      </div>
    </template>
    <template v-if="mayLoop">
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
    <label for="level" class="muted">Level</label>
    <select id="level" v-model="take.level" class="field">
      <option :value="null">Automatic</option>
      <option v-for="{ level } in app.install?.levels" :key="level" :value="level">{{ app.levelName(level) }}</option>
    </select>
  </ExportFrame>
</template>

<style scoped>
input {
  width: 104px;
}
</style>
