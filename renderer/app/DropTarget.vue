<script setup lang="ts">
import { FolderInput } from '@lucide/vue';
import { refAutoReset, useEventListener } from '@vueuse/core';
import { ref, shallowRef } from 'vue';
import { rowUnder, type RowZone } from '../mod/drop.ts';
import RowDrop from '../mod/RowDrop.vue';
import { draggingOut } from '../results/actions.ts';
import { dialog } from '../ui/dialogs.ts';
import EmptyState from '../ui/EmptyState.vue';
import { toastIfSlow } from '../ui/slow-toast.ts';
import { showToast } from '../ui/toasts.ts';
import { drop } from './bridge.ts';
import { dropZones, type DropZone } from './drop-zones.ts';
import { useApp } from './store.ts';

const app = useApp();
// Drag-over repeats for as long as a drag is here; the events for leaving are unreliable.
const hovering = refAutoReset(false, 400);
const zones = shallowRef<DropZone[]>([]);
const pointed = ref(0);
const row = shallowRef<RowZone | null>(null);

function aim({ dataTransfer, clientX, target }: DragEvent): void {
  row.value = rowUnder(target as Element);
  // Until the drop, only a file's media type is known. Folders and the game's own files have none.
  const isAudio = /^(audio|video)\//.test(dataTransfer?.items[0]?.type ?? '');
  zones.value = isAudio && app.install ? dropZones() : [];
  pointed.value = Math.floor((clientX / innerWidth) * zones.value.length);
}

useEventListener('dragover', (event) => {
  if (draggingOut.value || dialog.value || !event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  hovering.value = true;
  aim(event);
});

useEventListener('drop', async (event) => {
  const [file, ...more] = event.dataTransfer?.files ?? [];
  hovering.value = false;
  if (!file) return;
  event.preventDefault();
  aim(event);
  // A level's .dat and .raw may come together, and either opens it.
  if (more.length > 0 && zones.value.length > 0)
    return showToast({ text: 'Drop one audio file at a time.', failed: true });
  const zone = row.value ?? zones.value[pointed.value] ?? dropZones()[0];
  const id = await toastIfSlow(`Reading ${file.name}…`, drop(file));
  if (id === null) return;
  return app.install ? zone.run(id) : showToast({ text: 'Open a game first, and then drop the file again.' });
});
</script>

<template>
  <!-- The zones leave the rows in view, because those take a file too. -->
  <template v-if="hovering && zones.length > 0">
    <RowDrop v-if="row" :zone="row" />
    <div class="target band" role="group" aria-label="Drop zones">
      <div
        v-for="({ icon, title, text }, i) in zones"
        :key="title"
        class="zone stack"
        :class="{ pointed: !row && i === pointed }"
      >
        <h2 class="line"><component :is="icon" class="muted" /> {{ title }}</h2>
        <p class="muted">{{ text }}</p>
      </div>
    </div>
  </template>
  <div v-else-if="hovering" class="target">
    <div class="zone pointed stack">
      <EmptyState
        :icon="FolderInput"
        title="Drop to open"
        text="A game folder, a level file, a mod or a project opens."
      />
    </div>
  </div>
</template>

<style scoped>
.target {
  position: fixed;
  inset: 0;
  z-index: 20;
  display: flex;
  gap: 10px;
  padding: 10px;
  background: color-mix(in srgb, var(--page) 94%, transparent);
  pointer-events: none;
}

.band {
  top: min(anchor(--player top, 100%), 100% - 100px);
  border-top: 1px solid var(--line);
  background: var(--page);
  pointer-events: auto;
}

.zone {
  flex: 1 1 0;
  border: 2px dashed var(--line-strong);
  border-radius: 12px;
}

.band .zone {
  align-items: center;
  justify-content: center;
  gap: 6px;
  padding: 0 8px;
  text-align: center;
}

h2 {
  font-size: 14px;
}

.pointed {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--selected) 60%, transparent);
}
</style>
