<script setup lang="ts">
import { CircleAlert, Ear, Hourglass } from '@lucide/vue';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import EmptyState from '../ui/EmptyState.vue';
import TaskProgress from '../ui/TaskProgress.vue';
import IdentifiedClip from './IdentifiedClip.vue';
import { useIdentify } from './store.ts';
import { computed } from 'vue';

const app = useApp();
const identify = useIdentify();
const found = computed(() => (identify.result instanceof Error ? null : identify.result));
const failure = computed(() => (identify.result instanceof Error ? identify.result.message : null));
</script>

<template>
  <IdentifiedClip v-if="found" :clip="found.clip" :matches="found.matches" />
  <EmptyState v-else-if="identify.busy" :icon="Hourglass" title="Listening…">
    <TaskProgress :progress="app.progress.identify ?? null" @cancel="call('cancel', 'identify')" />
  </EmptyState>
  <EmptyState
    v-else
    :icon="failure ? CircleAlert : Ear"
    :title="failure ? 'This clip can\'t be searched' : 'Which sound is this?'"
    :text="
      failure ?? 'Drop a clip or a video of up to ten minutes here, to see which of the game\'s sounds are heard in it.'
    "
  >
    <button class="button" @click="identify.choose">Choose a File…</button>
  </EmptyState>
</template>
