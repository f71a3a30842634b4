<script setup lang="ts">
import { computed } from 'vue';
import { clock } from '../../shared/text.ts';
import { usePlayer } from './store.ts';

const STEP_SECONDS = 0.07;
const player = usePlayer();
// The time changes in steps while playing. Nobody can read sixty numbers a second, and each one repaints the window.
const position = computed(() =>
  clock(player.position - (player.status === 'playing' ? player.position % STEP_SECONDS : 0)),
);
</script>

<template>
  <span class="figure" role="timer" aria-label="Position">
    {{ position }}
    <span class="muted">/ {{ player.duration === Infinity ? 'loops' : clock(player.duration) }}</span>
  </span>
</template>
