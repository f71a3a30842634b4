<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Input } from '../../shared/api.ts';
import { byteSize, count, figure } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { usePlayer } from '../player/store.ts';
import { useResults } from '../results/store.ts';
import { useLatest } from '../ui/latest.ts';
import SegmentedControl from '../ui/SegmentedControl.vue';
import ExportFrame from './ExportFrame.vue';

const { selected } = defineProps<{ selected: number[] }>();

const FORMATS = [
  { value: 'pcm', label: '16-bit PCM WAV' },
  { value: 'original', label: 'Original bytes' },
];
const FOLDERS = [
  { value: 'none', label: 'None' },
  { value: 'level', label: 'By level, every copy' },
  { value: 'group', label: 'By group' },
];
const NAMES = [
  { value: 'plain', label: 'Plain' },
  { value: 'onisplit', label: 'For OniSplit to import' },
];

const app = useApp();
const results = useResults();
const { showsResults } = useNavigation();
const { clip } = usePlayer();
const choices = app.settings.exportChoices;

const scopes = [
  ...(clip ? [{ value: 'range', label: 'Range' }] : []),
  { value: 'selection', label: 'Selection', count: selected.length, disabled: selected.length === 0 },
  {
    value: 'results',
    label: 'Results',
    count: results.ids.length,
    disabled: !showsResults || results.ids.length === 0,
  },
  { value: 'all', label: 'Everything', count: app.install?.sounds },
];
const scope = ref(
  selected.length > 1 ? 'selection' : scopes.find((one) => !('disabled' in one && one.disabled))?.value,
);

function request(overwrite: boolean): Input<'export'> {
  const options = { ...choices, overwrite };
  if (scope.value === 'range' && clip) return { what: [clip.id], options: { ...options, range: clip.range } };
  if (scope.value === 'selection') return { what: selected, options };
  return { what: scope.value === 'results' ? results.request : { queries: [], sort: null }, options };
}

const preview = useLatest(
  () => request(false),
  (input) => call('previewExport', input),
);
const total = computed(() =>
  preview.value ? `${count(preview.value.files, 'file')}, ${byteSize(preview.value.bytes)}` : 'Counting…',
);
</script>

<template>
  <ExportFrame
    title="Export sounds"
    :total="total"
    :empty="preview?.files === 0"
    :write="(overwrite) => call('export', request(overwrite))"
  >
    <span class="muted">Sounds</span>
    <SegmentedControl v-model="scope" label="Sounds" :segments="scopes" />
    <span class="muted">Format</span>
    <SegmentedControl v-if="scope === 'range'" model-value="pcm" label="Format" :segments="FORMATS.slice(0, 1)" />
    <SegmentedControl v-else v-model="choices.format as string" label="Format" :segments="FORMATS" />
    <span class="muted">Folders</span>
    <SegmentedControl v-model="choices.folders as string" label="Folders" :segments="FOLDERS" />
    <span class="muted">Names</span>
    <SegmentedControl v-model="choices.names as string" label="Names" :segments="NAMES" />
    <span class="muted">Include</span>
    <div class="extras line">
      <label class="line">
        <input v-if="choices.names === 'plain'" v-model="choices.tags" type="checkbox" />
        <input v-else type="checkbox" disabled />
        Tags: subtitle, groups, levels, loop
      </label>
      <label class="line"><input v-model="choices.manifest" type="checkbox" /> CSV manifest</label>
    </div>
    <template #preview>
      <ul class="paths listing" tabindex="0" aria-label="Files to write">
        <li v-for="path in preview?.paths" :key="path" class="clip">{{ path }}</li>
        <li v-if="preview && preview.files > preview.paths.length" class="muted">
          and {{ figure(preview.files - preview.paths.length) }} more
        </li>
      </ul>
    </template>
  </ExportFrame>
</template>

<style scoped>
.extras {
  gap: 20px;
}

.paths {
  height: 132px;
}
</style>
