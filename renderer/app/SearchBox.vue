<script setup lang="ts">
import { CircleHelp, Search, X } from '@lucide/vue';
import { computed, onMounted, useTemplateRef } from 'vue';
import { LIMITS } from '../../shared/limits.ts';
import { splitPlace } from '../../shared/query/edit.ts';
import { usePlayer } from '../player/store.ts';
import { clearSearch } from '../results/places.ts';
import { useSelection } from '../results/selection-store.ts';
import { useResults } from '../results/store.ts';
import IconButton from '../ui/IconButton.vue';
import { focusList } from '../ui/keyboard.ts';
import CommandButton from './CommandButton.vue';
import { useNavigation } from './navigation.ts';

const navigation = useNavigation();
const results = useResults();
const selection = useSelection();
const player = usePlayer();
const input = useTemplateRef('input');
onMounted(() => input.value?.focus());

const query = computed({
  get: () => navigation.here.query,
  set: (text) => (navigation.here.page === 'compare' ? navigation.go({ query: text }) : (navigation.here.query = text)),
});
const filters = computed(() => !navigation.showsResults && navigation.here.page !== 'compare');

async function enterList(): Promise<void> {
  await results.settled();
  focusList();
  if (!navigation.showsResults) return;
  selection.activate(0);
}

/** Esc stops the sound first, and clears the search only when all is quiet. */
function escape(): void {
  if (player.status !== 'playing') clearSearch();
}
</script>

<template>
  <div class="search line" role="search">
    <Search class="muted" />
    <input
      id="search"
      ref="input"
      v-model="query"
      class="grow"
      type="text"
      aria-label="Search"
      :placeholder="filters ? 'Filter this list' : 'Search names and subtitles'"
      :maxlength="LIMITS.queryLength"
      @keydown.enter.prevent="enterList"
      @keydown.esc="escape"
    />
    <span v-if="results.ignored.length > 0" class="ignored clip small muted"
      >ignoring {{ results.ignored.join(' ') }}</span
    >
    <IconButton
      v-if="splitPlace(query).search"
      :icon="X"
      label="Clear the search"
      @click="(clearSearch(), input?.focus())"
    />
    <CommandButton command="syntax" :icon="CircleHelp" />
  </div>
</template>

<style scoped>
.search {
  flex: 0 1 560px;
  min-width: 140px;
  gap: 0;
  height: 30px;
  padding: 0 2px 0 9px;
  border: 1px solid var(--line-strong);
  border-radius: 7px;
  background: var(--page);
}

.search:has(input:focus) {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}

input {
  height: 100%;
  padding: 0 8px;
  border: 0;
  outline: none;
  background: none;
}

input::placeholder {
  color: var(--muted);
}

.ignored {
  max-width: 40%;
}
</style>
