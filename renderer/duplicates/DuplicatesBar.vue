<script setup lang="ts">
import { computed } from 'vue';
import { byteSize } from '../../shared/text.ts';
import { useNavigation } from '../app/navigation.ts';
import ReportButton from '../export/ReportButton.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { caseOf, CASES, duplicatesLocation, type Case } from './locations.ts';
import { useDuplicates } from './store.ts';

const NAMES = Object.keys(CASES) as Case[];
const REPORT = Object.fromEntries(NAMES.map((name) => [name, CASES[name].scope]));

const navigation = useNavigation();
const duplicates = useDuplicates();
const shown = computed({
  get: () => caseOf(navigation.here.scope),
  set: (name) => navigation.go({ ...duplicatesLocation(name), query: navigation.here.query }),
});
const segments = computed(() =>
  NAMES.map((value) => ({ value, label: CASES[value].label, count: duplicates.totals?.[value] })),
);
const explanation = computed(() => {
  const cost = duplicates.totals ? ` The repeats cost ${byteSize(duplicates.totals.repeatedBytes)}.` : '';
  return {
    repeated: `One sound, byte for byte, in several places.${cost}`,
    variants: 'One name with different audio. Press C to compare.',
    aliases: 'One audio under several names.',
  }[shown.value];
});
</script>

<template>
  <div class="toolbar">
    <SegmentedControl v-model="shown" label="Kind of duplicate" :segments="segments" />
    <ReportButton class="report" :report="REPORT" />
    <p class="muted small">{{ explanation }}</p>
  </div>
</template>

<style scoped>
.report {
  margin-left: auto;
}

p {
  width: 100%;
  padding-left: 2px;
}
</style>
