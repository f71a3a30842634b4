<script setup lang="ts">
import type { RowZone } from './drop.ts';

defineProps<{ zone: RowZone }>();
</script>

<template>
  <div
    class="row-drop line"
    :style="{
      left: `${zone.box.left}px`,
      top: `${zone.box.top}px`,
      width: `${zone.box.width}px`,
      height: `${zone.box.height}px`,
    }"
  >
    <span class="label line small"><component :is="zone.icon" /> Drop to replace</span>
  </div>
</template>

<style scoped>
.row-drop {
  position: fixed;
  z-index: 20;
  justify-content: flex-end;
  border: 2px solid var(--accent-fill);
  border-radius: var(--radius);
  pointer-events: none;
}

.label {
  align-self: stretch;
  padding: 0 10px;
  background: var(--accent-fill);
  color: var(--on-accent);
  font-weight: 600;
}
</style>
