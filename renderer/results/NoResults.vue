<script setup lang="ts">
import { CircleCheck, FileWarning, SearchX, Star } from '@lucide/vue';
import { computed } from 'vue';
import { replaceClauses } from '../../shared/query/edit.ts';
import { parseQuery } from '../../shared/query/parse.ts';
import { count } from '../../shared/text.ts';
import { run } from '../app/commands.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { shownCollection } from '../collections/actions.ts';
import EmptyState from '../ui/EmptyState.vue';
import { useResults } from './store.ts';

defineProps<{ empty?: string }>();
const app = useApp();
const navigation = useNavigation();
const results = useResults();
const clauses = computed(() => parseQuery(navigation.here.query).filter(([{ field }]) => field !== 'kind').length);

function clear(): void {
  navigation.here.query = replaceClauses(navigation.here.query, ([{ field }]) => field !== 'kind', []);
}
</script>

<template>
  <EmptyState
    v-if="clauses === 1 && shownCollection() !== null"
    :icon="Star"
    title="Nothing kept here yet"
    text="Press F on a sound to make it a favourite, or right-click it to add it to a collection."
  />
  <EmptyState
    v-else-if="clauses > 0"
    :icon="SearchX"
    title="Nothing matches"
    :text="`No ${results.noun} fits “${navigation.here.query.trim()}”.`"
  >
    <button class="button" @click="clear">Clear the search</button>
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
