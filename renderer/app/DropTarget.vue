<script setup lang="ts">
import { FolderInput } from '@lucide/vue';
import { refAutoReset, useEventListener } from '@vueuse/core';
import { compareWithWav } from '../compare/actions.ts';
import { useCurrent } from '../current/store.ts';
import { draggingOut } from '../results/actions.ts';
import { dialog } from '../ui/dialogs.ts';
import EmptyState from '../ui/EmptyState.vue';
import { drop } from './bridge.ts';

// Drag-over repeats for as long as a drag is here; the events for leaving are unreliable.
const hovering = refAutoReset(false, 400);

useEventListener('dragover', (event) => {
  if (draggingOut.value || dialog.value || !event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  hovering.value = true;
});

useEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  hovering.value = false;
  if (!file) return;
  event.preventDefault();
  return compareWithWav(drop(file), useCurrent().target);
});
</script>

<template>
  <div v-if="hovering" class="target stack">
    <EmptyState
      :icon="FolderInput"
      title="Drop to open"
      text="A game folder, a level file or a mod opens. A WAV file is compared with the selected sound."
    />
  </div>
</template>

<style scoped>
.target {
  position: fixed;
  inset: 10px;
  z-index: 20;
  border: 2px dashed var(--accent);
  border-radius: 12px;
  background: color-mix(in srgb, var(--page) 92%, transparent);
  pointer-events: none;
}
</style>
