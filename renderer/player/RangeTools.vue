<script setup lang="ts">
import { GripVertical, X, ZoomOut } from '@lucide/vue';
import { computed } from 'vue';
import CommandButton from '../app/CommandButton.vue';
import { dragOut } from '../results/actions.ts';
import { usePlayer } from './store.ts';

const player = usePlayer();
const text = computed(() => player.range && `${player.range.start.toFixed(3)}–${player.range.end.toFixed(3)} s`);
</script>

<template>
  <CommandButton v-if="player.zoom" command="zoomAll" :icon="ZoomOut" />
  <div v-if="text" class="range line small">
    <span
      class="grip line figure"
      :draggable="player.clip !== null"
      :title="player.clip ? 'Drag this range out as a WAV file' : undefined"
      @dragstart.prevent="player.clip && dragOut([player.clip.id], player.clip.range)"
    >
      <GripVertical v-if="player.clip" /> {{ text }}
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
