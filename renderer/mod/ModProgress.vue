<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { computed } from 'vue';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import TaskProgress from '../ui/TaskProgress.vue';

const app = useApp();
/** Progress shows only after a moment, because most readings of a project find nothing new and end at once. */
const lasting = refDebounced(
  computed(() => app.progress.mod !== null),
  300,
);
</script>

<template>
  <TaskProgress v-if="lasting && app.progress.mod" :progress="app.progress.mod" @cancel="call('cancel', 'mod')" />
</template>
