<script setup lang="ts">
import { clock } from '../../shared/text.ts';
import { usePlayer } from './store.ts';

const player = usePlayer();
</script>

<template>
  <span class="figure" role="timer" aria-label="Position">
    {{ clock(player.position) }}
    <span class="muted">/ {{ player.duration === Infinity ? 'loops' : clock(player.duration) }}</span>
  </span>
</template>
