<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue';
import { computed } from 'vue';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { openMenu } from '../ui/menu.ts';
import { labelOf, type Column, type ColumnName } from './columns.ts';
import LevelNumbers from './LevelNumbers.vue';

const { offered } = defineProps<{ columns: Column[]; offered: ColumnName[] }>();

const NARROWEST = 44;
const KEY_STEP = 12;
const { settings } = useApp();
const navigation = useNavigation();
const sort = computed(() => navigation.here.sort);

/** Ascending, descending, and then back to the search's own ranking. A waveform sorts by its loudness. */
function sortBy(name: ColumnName): void {
  const column = name === 'waveform' ? 'loudness' : name;
  if (sort.value?.column !== column) navigation.here.sort = { column, descending: false };
  else navigation.here.sort = sort.value.descending ? null : { column, descending: true };
}

function resize(name: ColumnName, { target }: Event, edge: (box: DOMRect) => number): void {
  const box = ((target as Element).parentElement as Element).getBoundingClientRect();
  settings.columnWidths[name] = Math.max(NARROWEST, Math.round(edge(box) - box.left));
}

function drag(name: ColumnName, event: PointerEvent): void {
  const handle = event.target as Element;
  if (event.type === 'pointerdown') handle.setPointerCapture(event.pointerId);
  else if (handle.hasPointerCapture(event.pointerId)) resize(name, event, () => event.clientX);
}

function chooseColumns(event: MouseEvent): void {
  const { hiddenColumns } = settings;
  const choices = offered.slice(1).map((name) => ({
    label: labelOf(name),
    checked: !hiddenColumns.includes(name),
    run: () => (settings.hiddenColumns = [...new Set(hiddenColumns).symmetricDifference(new Set([name]))]),
  }));
  openMenu(event, [
    'Columns, where they fit',
    ...choices,
    '',
    { label: 'Reset Widths', run: () => (settings.columnWidths = {}) },
  ]);
}
</script>

<template>
  <div
    v-for="{ name, label, figure } in columns"
    :key="name"
    class="cell stack"
    role="columnheader"
    :aria-sort="sort?.column === name ? (sort.descending ? 'descending' : 'ascending') : undefined"
    @contextmenu.prevent="chooseColumns"
  >
    <button
      class="line"
      :class="{ figure }"
      @click="sortBy(name)"
      @keydown.shift.left.prevent="resize(name, $event, ({ right }) => right - KEY_STEP)"
      @keydown.shift.right.prevent="resize(name, $event, ({ right }) => right + KEY_STEP)"
    >
      <span class="clip">{{ label }}</span>
      <component :is="sort.descending ? ChevronDown : ChevronUp" v-if="sort?.column === name" />
    </button>
    <LevelNumbers v-if="name === 'levels'" />
    <span class="handle" @pointerdown="drag(name, $event)" @pointermove="drag(name, $event)" />
  </div>
</template>

<style scoped>
.cell {
  position: relative;
  height: 100%;
}

.cell[aria-sort],
button:hover {
  color: var(--text);
}

button {
  flex: 1;
  gap: 1px;
  min-height: 0;
}

.figure {
  flex-direction: row-reverse;
}

.lucide {
  width: 11px;
}

.handle {
  position: absolute;
  inset: 6px 0 6px auto;
  width: 7px;
  border-right: 1px solid var(--line);
  cursor: col-resize;
}

.handle:hover {
  border-color: var(--accent);
}
</style>
