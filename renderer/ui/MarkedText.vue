<script setup lang="ts">
/** The odd-numbered parts are marked. */
defineProps<{ parts: string[] }>();
</script>

<template>
  <span class="clip">
    <template v-for="(part, i) in parts" :key="i">
      <mark v-if="i % 2">{{ part }}</mark>
      <template v-else>{{ part }}</template>
    </template>
  </span>
</template>
