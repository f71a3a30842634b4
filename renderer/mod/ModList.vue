<script setup lang="ts">
/** What the mod replaces, edits and adds. The slot stands in for an empty list. */
import type { ModItem } from '../../shared/mod/api.ts';
import type { Remark } from '../../shared/mod/report.ts';
import { decibelText, duration, withoutAif } from '../../shared/text.ts';
import { usePlainRows } from '../app/plain-rows.ts';
import { useAudition } from '../player/audition.ts';
import { openCurrentMenu } from '../results/row-menu.ts';
import VirtualList from '../ui/VirtualList.vue';
import { KIND_ICONS } from '../ui/words.ts';
import ModMark from './ModMark.vue';
import { useMod } from './store.ts';

const mod = useMod();
const audition = useAudition();
const { rows, list, pick, select } = usePlainRows(() => mod.state?.items ?? [], {
  textOf: ({ kind, name }) => `${kind} ${name}`,
  itemOf: ({ id, kind, name }) => ({ id, kind, name }),
});

function sourceOf({ kind, name }: ModItem): string {
  const sound = kind === 'sound' && mod.sounds.get(name);
  if (!sound) return kind;
  return [sound.file, duration(sound.seconds), sound.gain !== 0 && decibelText(sound.gain)].filter(Boolean).join(' · ');
}

function remarkOf({ kind, name }: ModItem): Remark | undefined {
  return kind === 'sound' ? mod.remarks.get(name)?.at(0) : undefined;
}
</script>

<template>
  <VirtualList
    v-if="rows.length > 0"
    v-bind="list"
    label="In the mod"
    columns="minmax(0, 1fr) minmax(0, 1fr)"
    :row-height="44"
    @pick="pick"
    @menu="(index, from) => (select(index), openCurrentMenu(from))"
    @activate="audition.play()"
  >
    <template #header>
      <span role="columnheader">Name</span>
      <span role="columnheader">From</span>
    </template>
    <template #default="{ index }">
      <template v-for="item in [rows[index]]" :key="item.id">
        <div role="gridcell" class="line" :data-sound="item.kind === 'sound' ? item.name : undefined">
          <component :is="KIND_ICONS[item.kind]" class="muted" />
          <span class="clip" :title="item.name">{{ withoutAif(item.name) }}</span>
          <ModMark :id="item.id" />
        </div>
        <div role="gridcell" :title="remarkOf(item)?.message">
          <p class="clip muted">{{ sourceOf(item) }}</p>
          <p class="clip small" :class="remarkOf(item)?.severity === 'warning' ? 'warning' : 'muted'">
            {{ remarkOf(item)?.message }}
          </p>
        </div>
      </template>
    </template>
  </VirtualList>
  <slot v-else />
</template>
