<script setup lang="ts">
import { computed } from 'vue';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import LevelGrid from './LevelGrid.vue';
import { levelsLocation } from './locations.ts';
import { useDuplicates } from './store.ts';

const app = useApp();
const navigation = useNavigation();
const duplicates = useDuplicates();
const levels = computed(() => app.install?.levels.map(({ level }) => level) ?? []);

const pair = computed<[number, number]>({
  get: () => navigation.here.pair ?? [0, 0],
  set(next) {
    // Each half of the grid opens the list that it counts.
    Object.assign(navigation.here, levelsLocation(next, next[0] > next[1] ? 'different' : 'identical'));
  },
});
</script>

<template>
  <div class="chooser stack" :style="{ '--cell': levels.length > 8 ? 'clamp(24px, 1.8vw, 30px)' : '40px' }">
    <LevelGrid
      v-if="duplicates.totals?.shared.length === levels.length"
      v-model="pair"
      :levels="levels"
      :totals="duplicates.totals"
    />
  </div>
</template>

<style scoped>
.chooser {
  flex: none;
  min-width: 180px;
  max-width: 55%;
  padding: 8px 0 8px 6px;
  overflow: auto scroll;
  border-right: 1px solid var(--line);
}
</style>
