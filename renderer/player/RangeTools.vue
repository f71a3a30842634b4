<script setup lang="ts">
import { GripVertical, X, ZoomOut } from '@lucide/vue';
import { computed } from 'vue';
import CommandButton from '../app/CommandButton.vue';
import { heardRange } from '../export/heard-range.ts';
import { dragHeard, dragOut } from '../results/actions.ts';
import { usePlayer } from './store.ts';

const player = usePlayer();
const text = computed(() => player.range && `${player.range.start.toFixed(3)}–${player.range.end.toFixed(3)} s`);
const heard = computed(heardRange);
const draggable = computed(() => (player.clip ?? heard.value) !== null);

function drag(): void {
  if (player.clip) void dragOut([player.clip.id], player.clip.range);
  else if (heard.value) void dragHeard(heard.value);
}
</script>

<template>
  <CommandButton v-if="player.zoom" command="zoomAll" :icon="ZoomOut" />
  <div v-if="text" class="range line small">
    <span
      class="grip line figure"
      :draggable="draggable"
      :title="draggable ? 'Drag this range out as a WAV file' : undefined"
      @dragstart.prevent="drag"
    >
      <GripVertical v-if="draggable" /> {{ text }}
    </span>
    <CommandButton command="clearRange" :icon="X" />
  </div>
</template>

<style scoped>
.range {
  flex: none;
  gap: 0;
  border-radius: var(--radius);
  background: var(--selected);
}

.grip {
  gap: 2px;
  height: 26px;
  padding-left: 6px;
}

[draggable='true'] {
  cursor: grab;
}
</style>
