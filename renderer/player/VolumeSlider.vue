<script setup lang="ts">
import { Volume2, VolumeX } from '@lucide/vue';
import { useApp } from '../app/store.ts';
import { focusList } from '../ui/keyboard.ts';

const app = useApp();
</script>

<template>
  <component :is="app.settings.volume > 0 ? Volume2 : VolumeX" class="muted" />
  <input
    v-model.number="app.settings.volume"
    type="range"
    min="0"
    max="1"
    step="0.01"
    aria-label="Volume"
    @pointerup="focusList"
  />
</template>

<style scoped>
input {
  width: clamp(56px, 6vw, 80px);
  height: 24px;
  background: linear-gradient(var(--line-strong) 0 0) center / 100% 3px no-repeat;
  appearance: none;
}

input::-webkit-slider-thumb {
  width: 12px;
  height: 12px;
  border-radius: 50%;
  background: var(--muted);
  appearance: none;
}
</style>
