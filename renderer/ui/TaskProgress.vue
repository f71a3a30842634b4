<script setup lang="ts">
import { X } from '@lucide/vue';
import type { Progress } from '../../shared/progress.ts';
import IconButton from './IconButton.vue';

defineProps<{ progress: Progress | null }>();
defineEmits<{ cancel: [] }>();

const STEPS: Record<Progress['step'], string> = {
  reading: 'Reading levels',
  analysing: 'Drawing waveforms',
  fingerprinting: 'Making fingerprints',
  exporting: 'Writing files',
  preparing: 'Reading your audio',
  encoding: 'Encoding',
  comparing: 'Comparing sounds',
  identifying: 'Searching the clip',
  verifying: 'Verifying',
};
</script>

<template>
  <div class="task line">
    <label class="grow stack small muted">
      {{ progress ? STEPS[progress.step] : 'Looking at the files' }}…
      <progress :value="progress?.done ?? 0" :max="progress?.total ?? 1" />
    </label>
    <IconButton :icon="X" label="Cancel" type="button" @click="$emit('cancel')" />
  </div>
</template>

<style scoped>
.task {
  width: 190px;
  text-align: left;
}

label {
  gap: 3px;
  white-space: nowrap;
}
</style>
