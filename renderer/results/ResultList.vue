<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { useApp } from '../app/store.ts';
import { currentTarget } from '../app/target.ts';
import { usePlayer } from '../player/store.ts';
import { openMenu } from '../ui/menu.ts';
import VirtualList from '../ui/VirtualList.vue';
import { dragOut } from './actions.ts';
import { CUE_COLUMNS, fitColumns, gridOf, SOUND_COLUMNS, type ColumnName } from './columns.ts';
import NoResults from './NoResults.vue';
import ResultHeader from './ResultHeader.vue';
import ResultRow from './ResultRow.vue';
import { rowMenu } from './row-menu.ts';
import { useResults } from './store.ts';

/** `extra` is a column that this page is about; `empty` is what it says when it has no rows. */
const { extra } = defineProps<{ extra?: ColumnName; empty?: string }>();

const ROW_HEIGHT = 28;
const PADDING = 8;
const app = useApp();
const results = useResults();
const list = useTemplateRef('list');

const offered = computed(() => (results.listsCues ? CUE_COLUMNS : SOUND_COLUMNS));
/** Whether the search found something in the first rows' subtitles, which then must be seen. */
const foundText = computed(() =>
  results.ids.slice(0, 30).some((_, i) => {
    const row = results.rowAt(i);
    return row && 'text' in row && row.text && results.marks.text(row.text).length > 1;
  }),
);
const layout = computed((previous?: ReturnType<typeof fitColumns>) => {
  const { hiddenColumns, columnWidths } = app.settings;
  const hasText = results.facets.some(({ value, count }) => value === 'dialogue' && (count > 0 || !results.listsCues));
  const first: ColumnName[] = ['name', ...(extra ? [extra] : []), ...(foundText.value ? (['text'] as const) : [])];
  const wanted = [...first, ...offered.value].filter(
    (name) => !hiddenColumns.includes(name) && (name !== 'text' || hasText),
  );
  const columns = fitColumns(wanted, (list.value?.width ?? 0) - PADDING, app.install?.levels.length ?? 0, columnWidths);
  // The same columns keep their identity, so that no row is drawn again.
  return previous && JSON.stringify(previous) === JSON.stringify(columns) ? previous : columns;
});

watch(
  () => results.answered,
  () => (results.cursor < 0 ? list.value?.scrollTo(0) : list.value?.reveal(results.cursor)),
  { flush: 'post' },
);
watch([() => results.ids, () => results.expiries], () => list.value?.follow(), { flush: 'post' });

/** Pressing on one of several selected rows may start a drag of them all, so that waits for the click. */
let pressedAmongSeveral = false;
function pick(index: number, event: MouseEvent | KeyboardEvent): unknown {
  const toggles = event instanceof MouseEvent && (event.ctrlKey || event.metaKey);
  const how = event.shiftKey ? 'extend' : toggles ? 'toggle' : 'only';
  if (event.type === 'mousedown')
    pressedAmongSeveral = how === 'only' && isSelected(index) && results.selected.length > 1;
  if (event instanceof KeyboardEvent || (event.type === 'click') === pressedAmongSeveral)
    return results.pick(index, how);
}

function isSelected(index: number): boolean {
  return results.selection.ids.has(results.ids[index]);
}

function showMenu(index: number, from: MouseEvent | Element): void {
  if (!isSelected(index)) void results.pick(index, 'quietly');
  const row = results.rowAt(index);
  if (row) openMenu(from, rowMenu(row, currentTarget()));
}
</script>

<template>
  <VirtualList
    v-if="results.ids.length > 0"
    ref="list"
    label="Results"
    :count="results.ids.length"
    :row-height="ROW_HEIGHT"
    :cursor="results.cursor"
    :columns="gridOf(layout)"
    :is-selected="isSelected"
    :load="(start, end) => results.cache.load(results.ids, start, end)"
    :aria-busy="!results.current"
    :settled="results.settled"
    @pick="pick"
    @activate="results.cursor < 0 ? results.pick($event) : usePlayer().replay()"
    @menu="showMenu"
    @drag-row="dragOut(results.selected)"
  >
    <template #header><ResultHeader :columns="layout" :offered="offered" /></template>
    <template #default="{ index }"><ResultRow :row="results.rowAt(index)" :columns="layout" /></template>
  </VirtualList>
  <NoResults v-else-if="results.ready" :empty="empty" />
</template>
