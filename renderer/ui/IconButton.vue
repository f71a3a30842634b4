<script setup lang="ts">
import type { Component } from 'vue';

withDefaults(defineProps<{ icon: Component; label: string; keys?: string; pressed?: boolean }>(), {
  pressed: undefined,
});
</script>

<template>
  <button class="icon" :aria-label="label" :aria-pressed="pressed" :title="keys ? `${label} (${keys})` : label">
    <component :is="icon" />
  </button>
</template>

<style scoped>
.icon {
  display: grid;
  flex: none;
  place-items: center;
  width: 26px;
  height: 26px;
  border-radius: var(--radius);
  color: var(--muted);
}

.icon:enabled:hover {
  background: var(--hover);
  color: var(--text);
}

.icon[aria-pressed='true'],
.icon[aria-pressed='true']:enabled:hover {
  background: var(--selected);
  color: var(--accent);
}
</style>
