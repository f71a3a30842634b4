<script setup lang="ts">
import { computed } from 'vue';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import LevelGrid from './LevelGrid.vue';
import { levelLists, levelsLocation } from './locations.ts';
import { useDuplicates } from './store.ts';

const app = useApp();
const navigation = useNavigation();
const duplicates = useDuplicates();
const levels = computed(() => app.install?.levels.map(({ level }) => level) ?? []);

const pair = computed<[number, number]>({
  get: () => navigation.here.pair ?? [0, 0],
  set(next) {
    const shown = Object.entries(levelLists(pair.value)).find(([, query]) => query === navigation.here.scope);
    Object.assign(navigation.here, levelsLocation(next, shown?.[0]));
  },
});
</script>

<template>
  <div class="chooser stack" :style="{ '--cell': levels.length > 8 ? 'clamp(24px, 1.8vw, 30px)' : '40px' }">
    <template v-if="duplicates.totals?.shared.length === levels.length">
      <LevelGrid v-model="pair" :levels="levels" :shared="duplicates.totals.shared" />
      <p class="small muted">
        Each cell counts the sounds that two levels share. The diagonal is one level against all the others.
      </p>
    </template>
  </div>
</template>

<style scoped>
.chooser {
  flex: none;
  gap: 10px;
  min-width: 180px;
  max-width: 55%;
  padding: 8px 0 8px 6px;
  overflow: auto scroll;
  border-right: 1px solid var(--line);
}

p {
  width: min-content;
  min-width: 100%;
  padding-left: 18px;
}
</style>
