<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { useApp } from '../app/store.ts';
import { provideCurrent } from '../current/store.ts';
import { holdsCommand } from '../ui/keyboard.ts';
import { openMenu } from '../ui/menu.ts';
import { steady } from '../ui/steady.ts';
import VirtualList from '../ui/VirtualList.vue';
import { dragOut } from './actions.ts';
import { CUE_COLUMNS, fitColumns, gridOf, SOUND_COLUMNS, type ColumnName } from './columns.ts';
import { hasUnusualFormat } from './format.ts';
import NoResults from './NoResults.vue';
import ResultHeader from './ResultHeader.vue';
import ResultRow from './ResultRow.vue';
import { rowMenu } from './row-menu.ts';
import { useSelection } from './selection-store.ts';
import { useResults } from './store.ts';

/** `extra` is a column that this page is about; `empty` is what it says when it has no rows. */
const { extra } = defineProps<{ extra?: ColumnName; empty?: string }>();

const ROW_HEIGHT = 28;
const PADDING = 8;
const app = useApp();
const results = useResults();
const selection = useSelection();
const list = useTemplateRef('list');
provideCurrent({ item: () => selection.row, target: () => selection.target });

const offered = computed(() => (results.listsCues ? CUE_COLUMNS : SOUND_COLUMNS));
/** Whether the search found something in the first rows' subtitles, which then must be seen. */
const foundText = computed(() =>
  results.ids.slice(0, 30).some((_, i) => {
    const row = results.rowAt(i);
    return row && 'text' in row && row.text && results.marks.text(row.text).length > 1;
  }),
);
// The same columns keep their identity, so that no row is drawn again.
const layout = steady(() => {
  const { hiddenColumns, columnWidths } = app.settings;
  const hasText = results.facets.some(({ value, count }) => value === 'dialogue' && (count > 0 || !results.listsCues));
  const first: ColumnName[] = ['name', ...(extra ? [extra] : []), ...(foundText.value ? (['text'] as const) : [])];
  const idle = [...hiddenColumns, !hasText && 'text', !hasUnusualFormat(results.facets) && 'format'];
  const wanted = [...first, ...offered.value].filter((name) => !idle.includes(name));
  return fitColumns(wanted, (list.value?.width ?? 0) - PADDING, app.install?.levels.length ?? 0, columnWidths);
});

// Another search in the same location starts at the top, or at the current row.
watch(
  [() => results.answered, () => results.shownAt],
  ([, at], [, before]) =>
    at === before && (selection.cursor < 0 ? list.value?.scrollTo(0) : list.value?.reveal(selection.cursor)),
  { flush: 'post' },
);
watch([() => results.ids, () => results.expiries], () => list.value?.follow(), { flush: 'post' });

function pick(index: number, event: MouseEvent | KeyboardEvent): void {
  const toggles = event instanceof MouseEvent && holdsCommand(event);
  selection.pick(index, event.shiftKey ? 'extend' : toggles ? 'toggle' : 'only');
}

function showMenu(index: number, from: MouseEvent | Element): void {
  if (!selection.has(index)) selection.pick(index, 'quietly');
  const row = results.rowAt(index);
  if (row) openMenu(from, rowMenu(row, selection.target));
}
</script>

<template>
  <VirtualList
    v-if="results.ids.length > 0"
    ref="list"
    label="Results"
    :count="results.ids.length"
    :row-height="ROW_HEIGHT"
    :cursor="selection.cursor"
    :location="results.shownAt"
    :columns="gridOf(layout)"
    :is-selected="selection.has"
    :load="(start, end) => results.cache.load(results.ids, start, end)"
    :aria-busy="!results.upToDate"
    :drag="() => dragOut(selection.ids)"
    :settled="results.settled"
    @pick="pick"
    @activate="selection.activate"
    @menu="showMenu"
  >
    <template #header><ResultHeader :columns="layout" :offered="offered" /></template>
    <template #default="{ index }"><ResultRow :row="results.rowAt(index)" :columns="layout" /></template>
  </VirtualList>
  <NoResults v-else-if="results.ready" :empty="empty" />
</template>
