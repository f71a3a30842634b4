<script setup lang="ts">
/** What a mod names but doesn't hold may well be in the game. */
import { useApp } from '../app/store.ts';

const app = useApp();
</script>

<template>
  <span v-if="app.install?.partial" class="badge muted">elsewhere</span>
  <span v-else class="badge error">missing</span>
</template>
