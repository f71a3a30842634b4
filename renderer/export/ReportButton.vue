<script setup lang="ts">
import { FileDown } from '@lucide/vue';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import IconButton from '../ui/IconButton.vue';
import { openMenu } from '../ui/menu.ts';
import { showToast } from '../ui/toasts.ts';

const { report } = defineProps<{ report: 'diff' | 'findings' | 'transcript' | Record<string, string> }>();
const navigation = useNavigation();

async function save(format: 'csv' | 'json'): Promise<void> {
  // Lists are saved as they are shown, narrowed by the search.
  const { scope, query } = navigation.here;
  const narrowed =
    typeof report === 'string'
      ? report
      : Object.fromEntries(Object.entries(report).map(([name, list]) => [name, [list, query]]));
  const path = await call('saveReport', { format, report: narrowed, filter: { scope, query } });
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
