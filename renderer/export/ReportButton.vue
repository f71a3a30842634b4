<script setup lang="ts">
import { FileDown } from '@lucide/vue';
import type { Input } from '../../shared/api.ts';
import { call } from '../app/bridge.ts';
import IconButton from '../ui/IconButton.vue';
import { openMenu } from '../ui/menu.ts';
import { showToast } from '../ui/toasts.ts';

const { report } = defineProps<{ report: Input<'saveReport'>['report'] }>();

async function save(format: 'csv' | 'json'): Promise<void> {
  const path = await call('saveReport', { format, report });
  if (path) showToast({ text: `Saved ${path}.` });
}

function chooseFormat(event: MouseEvent): void {
  openMenu(event, [
    { label: 'Save as CSV…', run: () => save('csv') },
    { label: 'Save as JSON…', run: () => save('json') },
  ]);
}
</script>

<template>
  <IconButton :icon="FileDown" label="Save a report" aria-haspopup="menu" @click="chooseFormat" />
</template>
