<script setup lang="ts">
import { computed } from 'vue';
import { levelList } from '../../shared/text.ts';
import { useApp } from '../app/store.ts';
import { LEVEL_PITCH } from './columns.ts';

const { levels } = defineProps<{ levels: number[] }>();
const app = useApp();
const all = computed(() => app.install?.levels ?? []);

function cells(held: boolean): string {
  return all.value
    .map(({ level }, i) => (levels.includes(level) === held ? `M${i * LEVEL_PITCH + 2} 1h8v8h-8z` : ''))
    .join('');
}
</script>

<template>
  <svg
    :viewBox="`0 0 ${all.length * LEVEL_PITCH} 10`"
    :width="all.length * LEVEL_PITCH"
    preserveAspectRatio="none"
    role="img"
    :aria-label="levelList(levels)"
  >
    <title>{{ levels.map(app.levelName).join('\n') }}</title>
    <path :d="cells(false)" class="absent" />
    <path :d="cells(true)" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  max-width: 100%;
  height: 10px;
  fill: var(--wave);
}

.absent {
  fill: color-mix(in srgb, var(--muted) 12%, transparent);
}
</style>
