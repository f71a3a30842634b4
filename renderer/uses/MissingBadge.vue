<script setup lang="ts">
/** If only a mod is open, a name that it lacks may still be in the game, so that is no error. */
import { useApp } from '../app/store.ts';

const app = useApp();
</script>

<template>
  <span v-if="app.install?.partial" class="badge muted">elsewhere</span>
  <span v-else class="badge error">missing</span>
</template>
