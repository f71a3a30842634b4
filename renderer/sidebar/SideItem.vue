<script setup lang="ts">
import type { Component } from 'vue';
import { figure } from '../../shared/text.ts';

defineProps<{ label: string; icon?: Component; count?: number }>();
</script>

<template>
  <button class="item line" :class="{ none: count === 0 }" :title="label">
    <component :is="icon" v-if="icon" />
    <span class="grow clip">{{ label }}</span>
    <span v-if="count !== undefined" class="figure small muted">{{ figure(count) }}</span>
  </button>
</template>

<style scoped>
.item {
  width: 100%;
  height: var(--item-height);
  padding: 0 10px;
  border-radius: var(--radius);
}

.item:hover {
  background: var(--hover);
}

.lucide,
.none {
  color: var(--muted);
}

.item:is([aria-current='true'], [aria-pressed='true']) {
  background: var(--selected);
  color: var(--text);
  font-weight: 500;
}

:is([aria-current='true'], [aria-pressed='true']) > .lucide {
  color: var(--accent);
}
</style>
