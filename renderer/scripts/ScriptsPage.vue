<script setup lang="ts">
import { FileCode, SearchX } from '@lucide/vue';
import type { ScriptCall } from '../../shared/app-state.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { usePlainRows } from '../app/plain-rows.ts';
import { useApp } from '../app/store.ts';
import ItemLink from '../inspector/ItemLink.vue';
import { copyText } from '../results/actions.ts';
import { useSelection } from '../results/selection-store.ts';
import EmptyState from '../ui/EmptyState.vue';
import { useLatest } from '../ui/latest.ts';
import { openMenu } from '../ui/menu.ts';
import VirtualList from '../ui/VirtualList.vue';
import { callKey, scriptName } from './calls.ts';

const app = useApp();
const navigation = useNavigation();
const calls = useLatest(
  () => app.revision,
  () => call('scriptCalls'),
);
const { rows, cursor, pick, select } = usePlainRows<ScriptCall>(() => calls.value ?? [], {
  textOf: (row) => `${callKey(row)} ${row.command}`,
  keyOf: callKey,
  itemOf: ({ link }) => link,
});

function goTo(index: number): void {
  const link = rows.value[index]?.link;
  if (link) useSelection().follow(link);
}

function showMenu(index: number, from: MouseEvent | Element): void {
  select(index);
  const { file, line, link } = rows.value[index];
  openMenu(from, [
    { label: `Go to the ${link?.kind ?? 'Target'}`, disabled: !link, run: () => goTo(index) },
    { label: 'Copy File and Line', run: () => copyText(`${file}:${line}`, 'the file and line') },
    { label: 'Show the Script in Its Folder', run: () => call('showGameFile', file) },
  ]);
}
</script>

<template>
  <VirtualList
    v-if="rows.length > 0"
    label="Sound calls in scripts"
    columns="minmax(0, 3fr) 48px minmax(0, 2.4fr) minmax(0, 3fr)"
    :count="rows.length"
    :row-height="28"
    :cursor="cursor"
    :location="navigation.here"
    @pick="pick"
    @activate="goTo"
    @menu="showMenu"
  >
    <template #header>
      <span role="columnheader">Script</span>
      <span role="columnheader" class="figure">Line</span>
      <span role="columnheader">Command</span>
      <span role="columnheader">Names</span>
    </template>
    <template #default="{ index }">
      <template v-for="{ file, line, command, target, link } in [rows[index]]" :key="line">
        <span role="gridcell" class="clip" :title="file">{{ scriptName(file) }}</span>
        <span role="gridcell" class="figure muted">{{ line }}</span>
        <span role="gridcell" class="clip muted" :title="command">{{ command.replace('sound_', '') }}</span>
        <span role="gridcell" class="line">
          <ItemLink v-if="link" :link="link" tabindex="-1" @mousedown.stop />
          <template v-else
            ><span class="clip">{{ target }}</span
            ><span class="badge" :class="app.install?.partial ? 'muted' : 'error'">{{
              app.install?.partial ? 'elsewhere' : 'missing'
            }}</span></template
          >
        </span>
      </template>
    </template>
  </VirtualList>
  <EmptyState v-else-if="calls?.length" :icon="SearchX" title="No call matches" />
  <EmptyState
    v-else-if="calls"
    :icon="FileCode"
    title="No script plays a sound"
    text="Scripts are the .bsl files under IGMD, or anywhere in a mod."
  />
</template>
