<script setup lang="ts">
import { Hourglass } from '@lucide/vue';
import { useApp } from '../app/store.ts';
import EmptyState from '../ui/EmptyState.vue';

const app = useApp();
</script>

<template>
  <EmptyState
    :icon="Hourglass"
    :title="app.state.unfinished ? 'Near duplicates have not been looked for' : 'Looking for near duplicates…'"
    text="They are listed once every sound has a fingerprint."
  />
</template>
