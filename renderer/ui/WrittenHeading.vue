<script setup lang="ts">
/** Says what was written, and where. */
import { CircleCheck, TriangleAlert } from '@lucide/vue';

defineProps<{ path: string | null; warns?: boolean }>();
</script>

<template>
  <div class="outcome line" role="status">
    <component :is="warns ? TriangleAlert : CircleCheck" :class="warns ? 'warning' : 'good'" />
    <div class="grow">
      <h3><slot /></h3>
      <p class="muted selectable">{{ path }}</p>
    </div>
  </div>
</template>

<style scoped>
.outcome {
  gap: 12px;
}

.lucide {
  width: 28px;
  height: 28px;
  stroke-width: 1.6;
}
</style>
