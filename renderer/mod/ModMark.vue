<script setup lang="ts">
import { computed } from 'vue';
import { changeOf, useMod } from './store.ts';

const { id } = defineProps<{ id: number }>();
const mod = useMod();
const item = computed(() => mod.items.get(id));
</script>

<template>
  <span v-if="item" class="badge good" :title="`By the mod ${mod.state?.name}`">{{ changeOf(item) }}</span>
</template>
