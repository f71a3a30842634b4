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
import FormatFields from './FormatFields.vue';
import { describe, presetOf, PRESETS } from './presets.ts';

/** `listed` are the sounds in the page's list. */
const { selected, listed } = defineProps<{ selected: number[]; listed: number[]; note?: string }>();

const app = useApp();
const results = useResults();
const { clip } = usePlayer();
const choices = app.settings.exportChoices;

const scopes = [
  ...(clip ? [{ value: 'range', label: 'Range' }] : []),
  { value: 'selection', label: 'Selection', count: selected.length, disabled: selected.length === 0 },
  { value: 'results', label: 'Results', count: listed.length, disabled: listed.length === 0 },
  { value: 'all', label: 'Everything', count: app.install?.sounds },
];
const scope = ref(
  selected.length > 1 ? 'selection' : scopes.find((one) => !('disabled' in one && one.disabled))?.value,
);

const presets = Object.keys(PRESETS).map((name) => ({ value: name, label: name }));
const preset = computed({
  get: () => presetOf(choices),
  set: (name) => name && Object.assign(choices, PRESETS[name]),
});

function request(overwrite: boolean): Input<'export'> {
  const options = { ...choices, overwrite };
  if (scope.value === 'range' && clip) return { what: [clip.id], options: { ...options, range: clip.range } };
  if (scope.value === 'selection') return { what: selected, options };
  if (scope.value === 'all') return { what: { queries: [], sort: null }, options };
  // A search also reports the damaged sounds that it would have found.
  return { what: useNavigation().showsResults ? results.request : listed, options };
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
    :note="note"
    :empty="preview?.files === 0"
    :write="(overwrite) => call('export', request(overwrite))"
  >
    <span class="muted">Sounds</span>
    <SegmentedControl v-model="scope" label="Sounds" :segments="scopes" />
    <span class="muted">Preset</span>
    <SegmentedControl v-model="preset" label="Preset" :segments="presets" />
    <span />
    <span class="small muted">{{ describe(scope === 'range' ? { ...choices, format: 'pcm' } : choices) }}</span>
    <template #more><FormatFields :pcm-only="scope === 'range'" /></template>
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
.paths {
  flex: none;
  height: 104px;
}
</style>
