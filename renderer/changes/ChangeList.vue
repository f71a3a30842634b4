<script setup lang="ts">
import { Captions, Columns2, Equal, FileCode, SearchX } from '@lucide/vue';
import { computed } from 'vue';
import { CHANGES, type Change } from '../../shared/diff.ts';
import { changeText, filterChanges } from '../../shared/query/filter-rows.ts';
import { withoutAif } from '../../shared/text.ts';
import { useNavigation } from '../app/navigation.ts';
import { usePlainRows } from '../app/plain-rows.ts';
import { openComparison } from '../compare/actions.ts';
import type { CurrentItem } from '../current/item.ts';
import { useAudition } from '../player/audition.ts';
import { copyText } from '../results/actions.ts';
import EmptyState from '../ui/EmptyState.vue';
import IconButton from '../ui/IconButton.vue';
import { openMenu } from '../ui/menu.ts';
import SegmentedControl from '../ui/SegmentedControl.vue';
import VirtualList from '../ui/VirtualList.vue';
import { capitalised, KIND_ICONS } from '../ui/words.ts';
import FieldTable from './FieldTable.vue';
import { useChanges } from './store.ts';

const { changes } = defineProps<{ changes: Change[]; names: string[] }>();

const COLOURS = {
  changed: 'warning',
  added: 'good',
  removed: 'error',
  're-encoded': 'muted',
  moved: 'muted',
  unreadable: 'error',
};
const ICONS = { ...KIND_ICONS, subtitle: Captions, script: FileCode };
const navigation = useNavigation();
const store = useChanges();

const ofType = (scope: string): Change[] => filterChanges(changes, { scope, query: '' });
const segments = computed(() =>
  ['', ...CHANGES]
    .filter((value) => value !== 'unreadable' || ofType(value).length > 0)
    .map((value) => ({
      value,
      label: capitalised(value || 'all'),
      count: filterChanges(changes, { scope: value, query: navigation.here.query }).length,
    })),
);
const { rows, list, current, pick, select } = usePlainRows(() => ofType(navigation.here.scope), {
  textOf: changeText,
  itemOf,
});

/** The item as it is afterwards, or as it was if it is gone. */
function itemOf({ kind, name, a, b }: Change): CurrentItem | null {
  const side = b ?? a;
  if (side?.id === undefined || kind === 'subtitle' || kind === 'script') return null;
  return { id: side.id, kind, name, outside: (side === b) !== store.swapped };
}

function isPair({ kind, a, b }: Change): boolean {
  return kind === 'sound' && a !== null && b !== null;
}

function open({ kind, a, b }: Change): void {
  if (kind === 'sound' && a?.id !== undefined && b?.id !== undefined) openComparison(a.id, b.id);
  else useAudition().play();
}

function showMenu(index: number, from: MouseEvent | Element): void {
  select(index);
  const change = rows.value[index];
  openMenu(from, [
    { label: 'Compare Side by Side', hint: 'Enter', disabled: !isPair(change), run: () => open(change) },
    {
      label: 'Copy the Change',
      run: () => copyText(`${change.change} ${change.name}: ${change.detail}`, 'the change'),
    },
  ]);
}
</script>

<template>
  <div v-if="changes.length > 0" class="toolbar">
    <SegmentedControl v-model="navigation.here.scope" label="Kind of change" :segments="segments" />
  </div>
  <div v-if="rows.length > 0" class="beside">
    <VirtualList
      v-bind="list"
      label="Changes"
      columns="96px minmax(0, 2fr) minmax(0, 4fr) 42px"
      :row-height="28"
      @pick="pick"
      @activate="open(rows[$event])"
      @menu="showMenu"
      @keydown.c.exact.self="current && isPair(current) && ($event.preventDefault(), open(current))"
    >
      <template #header>
        <span role="columnheader">Change</span>
        <span role="columnheader">Name</span>
        <span role="columnheader">What differs</span>
        <span role="columnheader"><span class="unseen">Compare</span></span>
      </template>
      <template #default="{ index }">
        <template v-for="row in [rows[index]]" :key="row.name">
          <span role="gridcell" class="line"
            ><span class="badge" :class="COLOURS[row.change]">{{ row.change }}</span></span
          >
          <span role="gridcell" class="line">
            <component :is="ICONS[row.kind]" class="muted" role="img" :aria-label="row.kind" />
            <span class="clip">{{ withoutAif(row.name) }}</span>
          </span>
          <span role="gridcell" class="clip muted" :title="row.detail">{{ row.detail }}</span>
          <span role="gridcell">
            <IconButton
              v-if="isPair(row)"
              :icon="Columns2"
              label="Compare side by side"
              keys="Enter"
              tabindex="-1"
              @click="open(row)"
            />
          </span>
        </template>
      </template>
    </VirtualList>
    <FieldTable v-if="current?.fields.length" :change="current" :names="names" />
  </div>
  <EmptyState v-else-if="changes.length > 0" :icon="SearchX" title="No such changes" />
  <EmptyState
    v-else
    :icon="Equal"
    title="No differences"
    text="Every sound, cue, subtitle and script call is the same in both."
  />
</template>

<style scoped>
.beside {
  display: grid;
  flex: 1;
  grid: minmax(0, 1fr) / minmax(0, 1fr) auto;
  min-height: 0;
}
</style>
