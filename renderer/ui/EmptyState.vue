<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; text?: string }>();
</script>

<template>
  <div class="empty stack">
    <component :is="icon" class="picture muted" />
    <h2>{{ title }}</h2>
    <p v-if="text" class="muted">{{ text }}</p>
    <div class="actions line"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: 6px;
  padding: 20px;
  text-align: center;
}

.picture {
  width: 30px;
  height: 30px;
  margin-bottom: 4px;
  stroke-width: 1.4;
}

h2 {
  font-size: 14px;
}

p {
  max-width: 400px;
  overflow-wrap: anywhere;
}

.actions {
  flex-wrap: wrap;
  justify-content: center;
  margin-top: 8px;
}
</style>
