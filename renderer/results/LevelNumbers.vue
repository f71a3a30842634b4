<script setup lang="ts">
/** The numbers above the cells of the level strips. */
import { computed } from 'vue';
import { useApp } from '../app/store.ts';
import { LEVEL_PITCH, MOST_NUMBERED_LEVELS } from './columns.ts';

const app = useApp();
const levels = computed(() => app.install?.levels ?? []);
</script>

<template>
  <div
    v-if="levels.length <= MOST_NUMBERED_LEVELS"
    class="numbers"
    :style="{ width: `${levels.length * LEVEL_PITCH}px` }"
    aria-hidden="true"
  >
    <span v-for="{ level } in levels" :key="level" :title="app.levelName(level)">{{ level }}</span>
  </div>
</template>

<style scoped>
.numbers {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  max-width: 100%;
  padding-bottom: 2px;
  font-size: 8.5px;
  letter-spacing: -0.06em;
  line-height: 1;
  text-align: center;
}
</style>
