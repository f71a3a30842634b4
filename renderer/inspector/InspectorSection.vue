<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <section :aria-label="title" class="stack">
    <h3 class="heading">{{ title }}</h3>
    <slot />
  </section>
</template>

<style scoped>
section {
  flex: none;
  gap: 2px;
}

h3 {
  margin-bottom: 3px;
}
</style>
