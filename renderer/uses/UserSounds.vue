<script setup lang="ts">
import { ChevronLeft, Download, Hourglass, SearchX } from '@lucide/vue';
import { computed } from 'vue';
import { duration, withoutAif } from '../../shared/text.ts';
import { userOfKey, type UserSound } from '../../shared/uses/users.ts';
import { call } from '../app/bridge.ts';
import { run } from '../app/commands.ts';
import { useNavigation } from '../app/navigation.ts';
import { usePlainRows } from '../app/plain-rows.ts';
import { useApp } from '../app/store.ts';
import ModMark from '../mod/ModMark.vue';
import { useAudition } from '../player/audition.ts';
import { openCurrentMenu } from '../results/row-menu.ts';
import EmptyState from '../ui/EmptyState.vue';
import IconButton from '../ui/IconButton.vue';
import { useLatest } from '../ui/latest.ts';
import VirtualList from '../ui/VirtualList.vue';
import MissingBadge from './MissingBadge.vue';
import { kindName, userName } from './names.ts';

const { userKey } = defineProps<{ userKey: string }>();
const user = userOfKey(userKey);
const app = useApp();
const navigation = useNavigation();
const sounds = useLatest(
  () => app.revision,
  () => call('userSounds', userKey),
);
const { rows, list, pick, select } = usePlainRows(() => sounds.value ?? [], {
  textOf: (row) => `${roleOf(row)} ${row.cue} ${row.sound?.name ?? ''} ${row.text ?? ''}`,
  keyOf: ({ label }) => label,
  itemOf: ({ sound, cueLink }) => sound ?? cueLink,
});
const ids = computed(() => [...new Set(rows.value.flatMap(({ sound }) => sound?.id ?? []))]);

/** The heading names the user, so the rows needn't. */
function roleOf({ label }: UserSound): string {
  const name = userName(user);
  return user.kind !== 'material' && label.startsWith(name) ? label.slice(name.length).replace(/^:? /, '') : label;
}

function play(index: number): void {
  select(index);
  useAudition().play();
}
</script>

<template>
  <div class="toolbar">
    <IconButton
      :icon="ChevronLeft"
      label="All who play sounds"
      @click="navigation.go({ page: 'users', selected: userKey })"
    />
    <h2 class="grow clip">
      {{ userName(user) }} <span class="small muted">{{ kindName(user) }}</span>
    </h2>
    <button v-if="ids.length > 0" class="button" @click="run('export', { ids, cues: false })">
      <Download /> Export these…
    </button>
  </div>
  <VirtualList
    v-if="rows.length > 0"
    v-bind="list"
    label="Sounds by role"
    columns="minmax(0, 2fr) minmax(0, 3fr) 68px"
    :row-height="28"
    @pick="pick"
    @activate="play"
    @menu="(index, from) => (select(index), openCurrentMenu(from))"
  >
    <template #header>
      <span role="columnheader">Role</span>
      <span role="columnheader">Sound</span>
      <span role="columnheader" class="figure">Length</span>
    </template>
    <template #default="{ index }">
      <template v-for="row in [rows[index]]" :key="row.label">
        <span role="gridcell" class="clip" :title="row.label">
          <span :class="{ unseen: row.label === rows[index - 1]?.label }">{{ roleOf(row) }}</span>
        </span>
        <span role="gridcell" class="line" :data-sound="row.sound?.name">
          <span class="clip" :title="row.text ?? undefined">
            {{ withoutAif(row.sound?.name ?? row.cue) }} <span class="muted">{{ row.text }}</span>
          </span>
          <ModMark v-if="row.sound" :id="row.sound.id" />
          <MissingBadge v-else />
        </span>
        <span role="gridcell" class="figure muted">{{ row.seconds === null ? '' : duration(row.seconds) }}</span>
      </template>
    </template>
  </VirtualList>
  <EmptyState v-else-if="!sounds" :icon="Hourglass" title="Looking…" />
  <EmptyState v-else :icon="SearchX" :title="sounds.length > 0 ? 'No sound matches' : 'It no longer names a cue'" />
</template>

<style scoped>
h2 .small {
  margin-left: 4px;
  font-weight: 400;
}
</style>
