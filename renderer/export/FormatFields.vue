<script setup lang="ts">
/** The rows of a form that a preset sets. */
import { useApp } from '../app/store.ts';
import SegmentedControl from '../ui/SegmentedControl.vue';
import ConversionFields from './ConversionFields.vue';

defineProps<{ pcmOnly: boolean }>();

const FORMATS = [
  { value: 'pcm', label: '16-bit PCM WAV' },
  { value: 'original', label: 'Original bytes' },
];
const FOLDERS = [
  { value: 'none', label: 'None' },
  { value: 'level', label: 'By level, every copy' },
  { value: 'group', label: 'By group' },
  { value: 'category', label: 'By category' },
];
const NAMES = [
  { value: 'plain', label: 'Plain' },
  { value: 'onisplit', label: 'For OniSplit to import' },
];

const choices = useApp().settings.exportChoices;
</script>

<template>
  <span class="muted">Format</span>
  <SegmentedControl v-if="pcmOnly" model-value="pcm" label="Format" :segments="FORMATS.slice(0, 1)" />
  <SegmentedControl v-else v-model="choices.format as string" label="Format" :segments="FORMATS" />
  <ConversionFields v-if="pcmOnly || choices.format === 'pcm'" />
  <span class="muted">Folders</span>
  <SegmentedControl v-model="choices.folders as string" label="Folders" :segments="FOLDERS" />
  <span class="muted">Names</span>
  <SegmentedControl v-model="choices.names as string" label="Names" :segments="NAMES" />
  <span class="muted">Include</span>
  <div class="extras line">
    <label class="line">
      <input v-if="choices.names === 'plain'" v-model="choices.tags" type="checkbox" />
      <input v-else type="checkbox" disabled />
      Tags: subtitle, category, groups, loop
    </label>
    <label class="line"><input v-model="choices.manifest" type="checkbox" /> CSV manifest</label>
  </div>
</template>

<style scoped>
.extras {
  gap: 20px;
}
</style>
