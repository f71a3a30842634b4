<script setup lang="ts">
/** Plain words look at names and subtitles. Where they also fit who plays a sound, those results are one click away. */
import { UsersRound } from '@lucide/vue';
import { count } from '../../shared/text.ts';
import { asUsedBy } from '../../shared/uses/users.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { browse } from '../results/places.ts';
import { useResults } from '../results/store.ts';
import { useLatest } from '../ui/latest.ts';

const app = useApp();
const navigation = useNavigation();
const results = useResults();
const offer = useLatest(
  () => {
    const query = asUsedBy(navigation.here.query);
    return query === null ? null : { query, revision: app.revision };
  },
  async ({ query }) => ({ query, found: (await call('count', [[query]]))[0] }),
);
</script>

<template>
  <p v-if="offer?.found" class="offer line small">
    <UsersRound class="muted" />
    <span class="muted clip">These words also fit who plays a sound.</span>
    <button class="link" :title="offer.query" @click="browse(offer.query)">
      Show {{ count(offer.found, results.noun) }} by who plays {{ offer.found === 1 ? 'it' : 'them' }}
    </button>
  </p>
</template>

<style scoped>
.offer {
  flex: none;
  height: 30px;
  padding: 0 12px;
  border-top: 1px solid var(--line);
  background: var(--panel);
}

button {
  flex: none;
}
</style>
