<script setup lang="ts">
import { computed } from 'vue';
import { clock } from '../../shared/text.ts';
import { usePlayer } from './store.ts';

const STEP_SECONDS = 0.07;
const player = usePlayer();
// No one reads figures at sixty a second, and each new one has the window painted.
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
