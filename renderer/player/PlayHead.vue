<script setup lang="ts">
import { usePlayer } from './store.ts';
import { fractionOf } from './view.ts';

// A component of its own, so that nothing else is drawn again as it moves.
const player = usePlayer();
</script>

<template>
  <div
    v-show="player.status !== 'stopped'"
    class="playhead"
    :style="{ translate: `${fractionOf(player.position, player.view) * 100}%` }"
  />
</template>

<style scoped>
.playhead {
  position: absolute;
  inset: 0;
  border-left: 1.5px solid var(--text);
  pointer-events: none;
  will-change: translate;
}
</style>
