<script setup lang="ts">
import { CircleCheck, FileWarning, SearchX, Star } from '@lucide/vue';
import { computed } from 'vue';
import { KINDS, splitPlace } from '../../shared/query/edit.ts';
import { count } from '../../shared/text.ts';
import { run } from '../app/commands.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { shownCollection } from '../collections/actions.ts';
import EmptyState from '../ui/EmptyState.vue';
import { browseKind, clearSearch } from './places.ts';
import { useResults } from './store.ts';

defineProps<{ empty?: string }>();
const app = useApp();
const navigation = useNavigation();
const results = useResults();
const search = computed(() => splitPlace(navigation.here.query).search.trim());
/** The other kinds in which the same search finds something. */
const elsewhere = computed(() =>
  KINDS.map((kind) => ({
    kind,
    found: results.facets.find(({ field, value }) => field === 'kind' && value === kind)?.count ?? 0,
  })).filter(({ found }) => found > 0 && navigation.here.page === 'browse'),
);
</script>

<template>
  <EmptyState
    v-if="!search && shownCollection() !== null"
    :icon="Star"
    title="Nothing kept here yet"
    text="Press F on a sound or a cue to make it a favourite, or right-click it to add it to a collection."
  />
  <EmptyState v-else-if="search" :icon="SearchX" title="Nothing matches" :text="`No ${results.noun} fits “${search}”.`">
    <button v-for="{ kind, found } in elsewhere" :key="kind" class="button primary" @click="browseKind(kind)">
      Show {{ count(found, kind) }}
    </button>
    <button class="button" @click="clearSearch">Clear the search</button>
    <button class="button" @click="run('syntax')">Search syntax</button>
  </EmptyState>
  <EmptyState v-else-if="empty" :icon="CircleCheck" :title="empty" />
  <EmptyState
    v-else
    :icon="FileWarning"
    :title="`This install has no ${results.noun}s`"
    :text="app.install?.problems ? `${count(app.install.problems, 'item')} could not be read.` : undefined"
  >
    <button v-if="app.install?.problems" class="button" @click="navigation.go({ page: 'problems' })">
      Show the problems
    </button>
  </EmptyState>
</template>
