<script setup lang="ts">
import { computed } from 'vue';
import { WAVEFORM_BARS } from '../../shared/audio/analysis.ts';

/** A `solid` one is an outline instead of bars, for where it is drawn wide. */
const { bars, solid } = defineProps<{ bars?: Uint8Array; solid?: boolean }>();

// The square root keeps quiet sounds readable, as a meter does.
const path = computed(() => {
  const halves = Array.from(bars ?? new Uint8Array(WAVEFORM_BARS), (peak) =>
    Math.max(1, Math.round(Math.sqrt(peak / 255) * 20)),
  );
  const edge = (sign: number): string[] =>
    [halves[0], ...halves, halves[halves.length - 1]].map((half, i) => `${i * 2 - 1} ${20 + sign * half}`);
  if (solid) return `M${[...edge(-1), ...edge(1).reverse()].join(' ')}z`;
  return halves.map((half, i) => `M${i * 2} ${20 - half}h1.4v${half * 2}h-1.4`).join('');
});
</script>

<template>
  <svg
    :viewBox="`0 0 ${WAVEFORM_BARS * 2} 40`"
    preserveAspectRatio="none"
    :class="{ waiting: !bars }"
    aria-hidden="true"
  >
    <path :d="path" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  height: 20px;
  fill: var(--wave);
}

.waiting {
  fill: var(--line-strong);
}
</style>
