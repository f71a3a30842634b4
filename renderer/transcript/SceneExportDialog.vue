<script setup lang="ts">
import { byteSize, count } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import ExportFrame from '../export/ExportFrame.vue';
import { useLatest } from '../ui/latest.ts';

const { scene } = defineProps<{ scene: string }>();
const preview = useLatest(
  () => scene,
  (key) => call('previewScene', key),
);
</script>

<template>
  <ExportFrame
    title="Export the scene"
    :total="preview ? `${count(preview.files, 'file')}, ${byteSize(preview.bytes)}` : 'Counting…'"
    :empty="preview?.files === 0"
    :write="(overwrite) => call('exportScene', { scene, overwrite })"
  >
    <template #preview>
      <ul class="listing" tabindex="0" aria-label="Files to write">
        <li v-for="path in preview?.paths" :key="path" class="clip">{{ path }}</li>
      </ul>
    </template>
  </ExportFrame>
</template>
