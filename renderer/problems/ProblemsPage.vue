<script setup lang="ts">
import { CircleCheck, Hourglass, SearchX } from '@lucide/vue';
import { computed } from 'vue';
import type { Finding } from '../../shared/findings.ts';
import type { ItemHandle } from '../../shared/model.ts';
import { filterFindings, findingText } from '../../shared/query/filter-rows.ts';
import { printTerm, termFor } from '../../shared/query/parse.ts';
import { userKey } from '../../shared/uses/users.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { usePlainRows } from '../app/plain-rows.ts';
import { useApp } from '../app/store.ts';
import ReportButton from '../export/ReportButton.vue';
import { copyText } from '../results/actions.ts';
import { useSelection } from '../results/selection-store.ts';
import EmptyState from '../ui/EmptyState.vue';
import { openMenu } from '../ui/menu.ts';
import SegmentedControl from '../ui/SegmentedControl.vue';
import VirtualList from '../ui/VirtualList.vue';
import { capitalised, SEVERITY_ICONS } from '../ui/words.ts';
import { useFindings } from './store.ts';

const LABELS = { '': 'All', error: 'Errors', warning: 'Warnings', note: 'Notes' };

const app = useApp();
const navigation = useNavigation();
const findings = useFindings();
const ofSeverity = (scope: string, query = ''): Finding[] => filterFindings(findings.all ?? [], { scope, query });
const segments = computed(() =>
  Object.entries(LABELS).map(([value, label]) => ({
    value,
    label,
    count: ofSeverity(value, navigation.here.query).length,
  })),
);

const { rows, list, pick, select } = usePlainRows(() => ofSeverity(navigation.here.scope), {
  textOf: findingText,
  itemOf: handleOf,
});

function handleOf({ id, kind, name }: Finding): ItemHandle | null {
  return id === null || kind === 'script' || kind === 'user' || kind === 'file' ? null : { id, kind, name };
}

function goTo(finding: Finding): unknown {
  const { file, line, name } = finding;
  const item = handleOf(finding);
  if (item) return useSelection().follow(item);
  return line === null
    ? call('showGameFile', file)
    : navigation.go({
        page: 'users',
        scope: userKey({ kind: 'script', name: file }),
        query: printTerm({ ...termFor('name', name), field: null }),
      });
}

function showMenu(index: number, from: MouseEvent | Element): void {
  select(index);
  const finding = rows.value[index];
  const { name, file, message, effect } = finding;
  openMenu(from, [
    finding.kind !== 'file' &&
      finding.kind !== 'user' && {
        label: `Go to the ${capitalised(finding.kind)}`,
        hint: 'Enter',
        run: () => goTo(finding),
      },
    { label: 'Copy the Finding', run: () => copyText(`${file}: ${name}: ${message} ${effect}`, 'the finding') },
    { label: 'Show the File in Its Folder', run: () => call('showGameFile', file) },
  ]);
}
</script>

<template>
  <div class="toolbar">
    <SegmentedControl v-model="navigation.here.scope" label="Severity" :segments="segments" />
    <p class="grow clip small muted">
      {{ app.install?.partial ? 'Not a whole game: links that lead out of it are not checked.' : '' }}
    </p>
    <ReportButton report="findings" />
  </div>
  <VirtualList
    v-if="rows.length > 0"
    v-bind="list"
    label="Problems"
    columns="32px minmax(0, 1fr)"
    :row-height="66"
    @pick="pick"
    @activate="goTo(rows[$event])"
    @menu="showMenu"
  >
    <template #header>
      <span role="columnheader"><span class="unseen">Severity</span></span>
      <span role="columnheader">What is wrong, and what the player would hear</span>
    </template>
    <template #default="{ index }">
      <template v-for="finding in [rows[index]]" :key="finding.message">
        <div role="gridcell" class="severity" :class="finding.severity === 'note' ? 'muted' : finding.severity">
          <component :is="SEVERITY_ICONS[finding.severity]" role="img" :aria-label="finding.severity" />
        </div>
        <div role="gridcell" :title="`${finding.message}\n${finding.effect}`">
          <p class="line" :data-sound="handleOf(finding)?.kind === 'sound' ? finding.name : undefined">
            <button class="name link clip" tabindex="-1" @mousedown.stop @click="goTo(finding)">
              {{ finding.name }}
            </button>
            <span class="badge muted">{{ finding.kind === 'file' ? finding.rule : finding.kind }}</span>
            <span class="grow clip at-start figure small muted"
              >{{ finding.file }}{{ finding.line && `:${finding.line}` }}</span
            >
          </p>
          <p class="clip">{{ finding.message }}</p>
          <p class="clip small muted">{{ finding.effect }}</p>
        </div>
      </template>
    </template>
  </VirtualList>
  <EmptyState v-else-if="!findings.all" :icon="Hourglass" title="Checking…" />
  <EmptyState v-else-if="findings.all.length > 0" :icon="SearchX" title="No problem matches" />
  <EmptyState
    v-else
    :icon="CircleCheck"
    title="No problems"
    text="Every file was read, and every sound plays as it was stored."
  />
</template>

<style scoped>
.severity {
  align-self: start;
  margin-top: 8px;
}

.name {
  max-width: 70%;
  font-weight: 500;
}
</style>
