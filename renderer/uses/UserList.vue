<script setup lang="ts">
import { Hourglass, SearchX, UsersRound } from '@lucide/vue';
import { computed } from 'vue';
import { figure } from '../../shared/text.ts';
import { userKey, type User } from '../../shared/uses/users.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { usePlainRows } from '../app/plain-rows.ts';
import { useApp } from '../app/store.ts';
import EmptyState from '../ui/EmptyState.vue';
import { useLatest } from '../ui/latest.ts';
import SegmentedControl from '../ui/SegmentedControl.vue';
import VirtualList from '../ui/VirtualList.vue';
import { kindName, SHELVES, userName } from './names.ts';

const app = useApp();
const navigation = useNavigation();
const users = useLatest(
  () => app.revision,
  () => call('users'),
);

function onShelf(shelf: string): User[] {
  const kinds = shelf ? SHELVES[shelf] : Object.values(SHELVES).flat();
  return kinds?.flatMap((kind) => users.value?.filter((user) => user.kind === kind) ?? []) ?? [];
}

const segments = computed(() =>
  ['', ...Object.keys(SHELVES)]
    .filter((value) => onShelf(value).length > 0)
    .map((value) => ({ value, label: value || 'All' })),
);
const { rows, list, select } = usePlainRows<User>(() => onShelf(navigation.here.scope), {
  textOf: (user) => `${userName(user)} ${kindName(user)}`,
  keyOf: userKey,
  itemOf: () => null,
});

function open(index: number): void {
  select(index);
  navigation.go({ page: 'users', scope: userKey(rows.value[index]) });
}
</script>

<template>
  <div v-if="segments.length > 2" class="toolbar">
    <SegmentedControl v-model="navigation.here.scope" label="Kind of user" :segments="segments" />
  </div>
  <VirtualList
    v-if="rows.length > 0"
    v-bind="list"
    label="Who plays sounds"
    columns="minmax(0, 3fr) minmax(0, 2fr) 56px minmax(0, 1.5fr)"
    :row-height="28"
    @pick="(index, { type }) => (type === 'keydown' ? select(index) : open(index))"
    @activate="open"
  >
    <template #header>
      <span role="columnheader">Name</span>
      <span role="columnheader">Kind</span>
      <span role="columnheader" class="figure">Uses</span>
      <span role="columnheader">Levels</span>
    </template>
    <template #default="{ index }">
      <span role="gridcell" class="line">
        <button class="link clip" tabindex="-1" :title="userName(rows[index])" @mousedown.stop @click="open(index)">
          {{ userName(rows[index]) }}
        </button>
      </span>
      <span role="gridcell" class="clip muted">{{ kindName(rows[index]) }}</span>
      <span role="gridcell" class="figure muted">{{ figure(rows[index].uses) }}</span>
      <span role="gridcell" class="clip muted" :title="rows[index].levels.map(app.levelName).join('\n')">
        {{ rows[index].levels.join(', ') }}
      </span>
    </template>
  </VirtualList>
  <EmptyState v-else-if="!users" :icon="Hourglass" title="Looking…" />
  <EmptyState v-else-if="users.length > 0" :icon="SearchX" title="Nobody matches" />
  <EmptyState
    v-else
    :icon="UsersRound"
    title="Nothing here plays a sound"
    text="This install has no character, door, weapon, particle or script that names a cue."
  />
</template>
