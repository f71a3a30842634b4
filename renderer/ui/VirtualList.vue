<script lang="ts">
import { useEventListener, useResizeObserver } from '@vueuse/core';
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { holdsCommand, isTyping, keysAreTaken } from './keyboard.ts';

/** How far each list was scrolled in each location, by its label. */
const scrolls = new WeakMap<object, Record<string, number | undefined>>();
</script>

<script setup lang="ts">
/**
 * A grid of any length. The rows stick to the viewport and move only once they are loaded, so however fast it scrolls,
 * it never shows a blank. Up and Down reach it from anywhere in the window.
 */

const props = defineProps<{
  label: string;
  count: number;
  rowHeight: number;
  /** The row that the keyboard is on, or -1. */
  cursor: number;
  /** CSS grid columns. */
  columns: string;
  /** The location that the list belongs to. On a return to one, the list is scrolled as it was there. */
  location: object;
  /** Given where several rows can be selected. */
  isSelected?: (index: number) => boolean;
  /** Given where rows can be dragged. It drags what is selected. */
  drag?: () => unknown;
  /** Returns a promise where some of the rows are still to come. */
  load?: (start: number, end: number) => Promise<unknown> | undefined;
  /** Returns a promise while another list is about to take this one's place. */
  settled?: () => Promise<unknown> | undefined;
}>();
const emit = defineEmits<{
  pick: [index: number, event: MouseEvent | KeyboardEvent];
  activate: [index: number];
  menu: [index: number, from: MouseEvent | Element];
}>();

const HEADER_HEIGHT = 27;
const scroller = useTemplateRef('scroller');
const [width, height] = [ref(0), ref(0)];
const pageRows = computed(() => Math.max(1, Math.floor((height.value - HEADER_HEIGHT) / props.rowHeight)));
const offset = ref(0);
// Rows drawn before the size is known would all have to be drawn again.
const shown = computed(() => (height.value > 0 ? rowsAt(offset.value) : []));

function measure(): void {
  [width.value, height.value] = [scroller.value?.clientWidth ?? 0, scroller.value?.clientHeight ?? 0];
}
onMounted(measure);
useResizeObserver(scroller, measure);

function rowsAt(top: number): number[] {
  const first = Math.max(0, Math.min(Math.floor(top / props.rowHeight), props.count - pageRows.value - 1));
  return Array.from({ length: Math.min(pageRows.value + 2, props.count - first) }, (_, i) => first + i);
}

let following = false;
async function follow(): Promise<void> {
  if (following) return;
  following = true;
  try {
    do {
      const top = scroller.value?.scrollTop ?? 0;
      const rows = rowsAt(top);
      const loading = props.load?.(rows[0], rows[0] + rows.length);
      if (loading) await loading;
      offset.value = top;
    } while (offset.value !== (scroller.value?.scrollTop ?? 0));
  } finally {
    following = false;
  }
}

function onScroll(): void {
  scrolls.set(props.location, { ...scrolls.get(props.location), [props.label]: scroller.value?.scrollTop });
  void follow();
}

function scrollTo(top: number): void {
  scroller.value?.scrollTo({ top });
  onScroll();
}

/** A row that is near comes just into view; a far one goes to the middle. */
function reveal(index: number): void {
  const top = scroller.value?.scrollTop ?? 0;
  const view = height.value - HEADER_HEIGHT;
  const [start, end] = [index * props.rowHeight, (index + 1) * props.rowHeight];
  if (start < top - view || end > top + 2 * view) scrollTo(start - view / 2);
  else scrollTo(Math.min(start, Math.max(top, end - view)));
}

watch(
  [() => props.cursor, () => props.location, scroller],
  ([cursor, location, element], [, locationBefore, elementBefore]) => {
    const arrived = location !== locationBefore || element !== elementBefore;
    const top = scrolls.get(location)?.[props.label];
    if (arrived && top !== undefined) scrollTo(top);
    else if (cursor >= 0) reveal(cursor);
    else if (arrived) scrollTo(0);
  },
  { flush: 'post' },
);
watch([() => props.count, height], follow, { flush: 'post' });

useEventListener('keydown', async (event) => {
  if (keysAreTaken(event) || event.altKey) return;
  const ends: Record<string, number> = isTyping(event) ? {} : { Home: -Infinity, End: Infinity };
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: pageRows.value, PageUp: -pageRows.value, ...ends }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const settling = props.settled?.();
  if (settling) await settling;
  const index = Math.min(props.count - 1, Math.max(0, props.cursor + step));
  if (index !== props.cursor) emit('pick', index, event);
});

const selected = (index: number): boolean => props.isSelected?.(index) ?? index === props.cursor;

/** Pressing on a selected row may start a drag of what is selected, as it was heard. So that waits for the click. */
let waitsForClick = false;
function pickByMouse(index: number, event: MouseEvent): void {
  if (event.type === 'mousedown') waitsForClick = selected(index) && !event.shiftKey && !holdsCommand(event);
  if (event.detail < 2 && (event.type === 'click') === waitsForClick) emit('pick', index, event);
}

function menuByKey(): void {
  const row = document.getElementById(`row-${props.cursor}`)?.firstElementChild;
  if (row) emit('menu', props.cursor, row);
}

defineExpose({ width, scrollTo, reveal, follow });
</script>

<template>
  <div
    ref="scroller"
    class="list"
    role="grid"
    tabindex="0"
    data-main-list
    :aria-label="label"
    :aria-rowcount="count + 1"
    :aria-multiselectable="isSelected !== undefined"
    :aria-activedescendant="shown.includes(cursor) ? `row-${cursor}` : undefined"
    :style="{ '--columns': columns, '--row-height': `${rowHeight}px` }"
    @scroll.passive="onScroll"
    @contextmenu.self.prevent="menuByKey"
    @keydown.enter.exact.self.prevent="emit('activate', Math.max(0, cursor))"
  >
    <div :style="{ height: `${HEADER_HEIGHT + count * rowHeight}px` }" class="extent">
      <div class="viewport" :style="{ maxHeight: `${height}px` }">
        <div class="header row" role="row" aria-rowindex="1" :style="{ height: `${HEADER_HEIGHT}px` }">
          <slot name="header" />
        </div>
        <div role="rowgroup" :style="{ translate: `0 ${(shown[0] ?? 0) * rowHeight - offset}px` }">
          <div
            v-for="index in shown"
            :id="`row-${index}`"
            :key="index"
            class="row"
            :class="{ cursor: index === cursor }"
            role="row"
            :draggable="drag !== undefined"
            :aria-rowindex="index + 2"
            :aria-selected="selected(index)"
            @mousedown.left="pickByMouse(index, $event)"
            @click="pickByMouse(index, $event)"
            @dblclick="emit('activate', index)"
            @contextmenu.prevent="emit('menu', index, $event)"
            @dragstart.prevent="drag?.()"
          >
            <slot :index="index" />
          </div>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.list {
  flex: 1;
  min-height: 0;
  overflow: hidden scroll;
  overflow-anchor: none;
  outline: none;
  contain: strict;
}

.extent {
  min-height: 100%;
}

.viewport {
  position: sticky;
  top: 0;
  overflow: clip;
}

.row {
  display: grid;
  grid-template-columns: var(--columns);
  align-items: center;
  height: var(--row-height);
  padding: 0 4px;
}

.row > :deep(*) {
  min-width: 0;
  padding: 0 8px;
}

.header {
  position: relative;
  z-index: 1;
  border-bottom: 1px solid var(--line);
  background: var(--page);
  color: var(--muted);
  font-size: var(--small);
  font-weight: 500;
}

.row:not(.header):hover {
  background: var(--hover);
}

.row[aria-selected='true'],
.row[aria-selected='true']:hover {
  --wave: var(--accent-fill);
  background: var(--selected);
}

.list:focus-visible .cursor {
  outline: 1.5px solid var(--accent);
  outline-offset: -1.5px;
}

/* With no current row, a bar marks the row that Enter would play. */
.list:focus-visible:not([aria-activedescendant]) [aria-rowindex='2'] {
  box-shadow: inset 2px 0 var(--accent);
}
</style>
