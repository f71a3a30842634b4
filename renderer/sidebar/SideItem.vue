<script setup lang="ts">
import type { Component } from 'vue';
import { figure } from '../../shared/text.ts';

defineProps<{ label: string; icon?: Component; count?: number; active: boolean }>();
</script>

<template>
  <button class="item line" :class="{ active, none: count === 0 }" :title="label">
    <component :is="icon" v-if="icon" />
    <span class="grow clip">{{ label }}</span>
    <span v-if="count !== undefined" class="figure small muted">{{ figure(count) }}</span>
  </button>
</template>

<style scoped>
.item {
  flex: none;
  width: 100%;
  height: 26px;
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

.item.active {
  background: var(--selected);
  color: var(--text);
  font-weight: 500;
}

.active .lucide {
  color: var(--accent);
}
</style>
