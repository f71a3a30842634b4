<script setup lang="ts">
import { Square, SquareCheck } from '@lucide/vue';
import { computed } from 'vue';
import { channelName, CODEC_NAMES, rateName, type Codec } from '../../shared/audio/format.ts';
import type { Facet } from '../../shared/model.ts';
import { hasFacet, toggleFacet } from '../../shared/query/edit.ts';
import type { Field } from '../../shared/query/parse.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { useResults } from '../results/store.ts';
import { capitalised } from '../ui/words.ts';
import SideItem from './SideItem.vue';

const NAMES: Record<string, string> = {
  '<1': 'Under 1 s',
  '1..5': '1 to 5 s',
  '>5': 'Over 5 s',
  dialogue: 'Subtitled',
  variant: 'Has variants',
  alias: 'Shares its audio',
  repeated: 'Stored again',
  unused: 'In no group',
};

const app = useApp();
const navigation = useNavigation();
const results = useResults();

const SECTIONS: { field: Field; title: string; label: (value: string) => string; forCues?: boolean }[] = [
  {
    field: 'level',
    title: 'Level',
    label: (value) => app.levelName(Number(value)).replace(/^Level (\d+) ·/, '$1 ·'),
    forCues: true,
  },
  { field: 'length', title: 'Length', label: (value) => NAMES[value] },
  { field: 'channels', title: 'Channels', label: (value) => capitalised(channelName(Number(value))) },
  { field: 'rate', title: 'Rate', label: (value) => rateName(Number(value)) },
  { field: 'codec', title: 'Codec', label: (value) => CODEC_NAMES[value as Codec] },
  { field: 'is', title: 'Only', label: (value) => NAMES[value], forCues: true },
];

const sections = computed(() => {
  const order = ({ value }: Facet): number => (value in NAMES ? Object.keys(NAMES).indexOf(value) : Number(value));
  return SECTIONS.filter(({ forCues }) => forCues || !results.listsCues)
    .map((section) => ({
      ...section,
      facets: results.facets.filter(({ field }) => field === section.field).sort((a, b) => order(a) - order(b)),
    }))
    .filter(({ field, facets }) => facets.length > (field === 'is' ? 0 : 1));
});

/** As text, so that typing redraws the list only when a choice changes. */
const chosen = computed(() => {
  const { query } = navigation.here;
  return query.includes(':')
    ? results.facets.map(({ field, value }) => (hasFacet(query, field, value) ? ` ${field}:${value} ` : '')).join('')
    : '';
});

function isChosen({ field, value }: Facet): boolean {
  return chosen.value.includes(` ${field}:${value} `);
}

function toggle({ field, value }: Facet): void {
  const query = toggleFacet(navigation.here.query, field, value);
  navigation.here.query = query && `${query} `;
}
</script>

<template>
  <div v-for="{ title, label, facets } in sections" :key="title" role="group" :aria-label="title">
    <h2 class="heading">{{ title }}</h2>
    <SideItem
      v-for="facet in facets"
      :key="facet.value"
      class="facet"
      :label="label(facet.value)"
      :icon="isChosen(facet) ? SquareCheck : Square"
      :count="facet.count"
      :active="isChosen(facet)"
      :aria-pressed="isChosen(facet)"
      @click="toggle(facet)"
    />
  </div>
</template>

<style scoped>
h2 {
  padding: 14px 10px 4px;
}

.facet {
  height: 24px;
  font-size: 12px;
}

.facet :deep(.lucide) {
  height: 13px;
  stroke-width: 1.5;
}
</style>
