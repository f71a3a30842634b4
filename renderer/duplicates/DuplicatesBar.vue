<script setup lang="ts">
import { computed } from 'vue';
import { byteSize } from '../../shared/text.ts';
import { useNear } from '../alike/near.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import ReportButton from '../export/ReportButton.vue';
import SegmentedControl, { type Segment } from '../ui/SegmentedControl.vue';
import { caseOf, CASES, duplicatesLocation, levelsLocation, showsLevels, type Case } from './locations.ts';
import { useDuplicates } from './store.ts';

const NAMES = Object.keys(CASES) as Case[];
const REPORT = Object.fromEntries(NAMES.map((name) => [name, CASES[name].scope]));

const app = useApp();
const navigation = useNavigation();
const duplicates = useDuplicates();
const near = useNear();
const levels = computed(() => app.install?.levels.map(({ level }) => level) ?? []);
const shown = computed<Case | 'levels'>({
  get: () => (showsLevels(navigation.here) ? 'levels' : caseOf(navigation.here.scope)),
  set(name) {
    const { query, selected } = navigation.here;
    navigation.go({
      ...(name === 'levels' ? levelsLocation(levels.value) : duplicatesLocation(name)),
      query,
      selected,
    });
  },
});
const counts = computed(() => ({ ...duplicates.totals, near: near.sets?.length }));
const segments = computed((): Segment<Case | 'levels'>[] => [
  ...NAMES.map((value) => ({ value, label: CASES[value].label, count: counts.value[value] })),
  ...(levels.value.length > 1 ? [{ value: 'levels', label: 'By level' } as const] : []),
]);
const explanation = computed(() => {
  const cost = duplicates.totals ? ` The extra copies take ${byteSize(duplicates.totals.repeatedBytes)}.` : '';
  return {
    repeated: `Sounds that are stored more than once, byte for byte.${cost}`,
    variants: 'One name with different audio. Press C to compare.',
    aliases: 'One audio under several names.',
    near: 'One recording: re-encoded, louder, softer, trimmed or padded. Press C to compare.',
    levels: '',
  }[shown.value];
});
</script>

<template>
  <div class="toolbar">
    <SegmentedControl v-model="shown" label="Kind of duplicate" :segments="segments" />
    <div v-if="shown !== 'levels'" class="about line">
      <p class="muted small">{{ explanation }}</p>
      <ReportButton :report="REPORT" />
    </div>
    <p v-else class="muted small">
      <span class="key" /> Sounds that both levels have <span class="key differs" /> Sounds with the same name, but
      other audio
    </p>
  </div>
</template>

<style scoped>
.about {
  width: 100%;
}

.key {
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 2px;
  border-radius: 2px;
  background: color-mix(in srgb, var(--wave) 45%, var(--panel));
}

.differs {
  margin-left: 12px;
  background: var(--marked);
}

p {
  width: 100%;
  padding-left: 2px;
}
</style>
