<script setup lang="ts">
import { Ellipsis, Star } from '@lucide/vue';
import type { Details } from '../../shared/details.ts';
import CommandButton from '../app/CommandButton.vue';
import { targetOf } from '../current/item.ts';
import { rowMenu } from '../results/row-menu.ts';
import IconButton from '../ui/IconButton.vue';
import { openMenu } from '../ui/menu.ts';
import { capitalised } from '../ui/words.ts';

const { details } = defineProps<{ details: Details }>();

function showMenu(event: MouseEvent): void {
  openMenu(event, rowMenu(details, targetOf(details)));
}
</script>

<template>
  <div class="head">
    <div class="title line">
      <div class="grow">
        <p class="heading">{{ details.kind }}</p>
        <h2 class="selectable">{{ details.name }}</h2>
        <p class="small muted">{{ capitalised(details.category) }}</p>
      </div>
      <CommandButton command="favourite" :target="targetOf(details)" :icon="Star" :pressed="details.favourite" />
      <IconButton :icon="Ellipsis" label="More actions" aria-haspopup="menu" @click="showMenu" />
    </div>
    <blockquote v-if="details.text" class="selectable">{{ details.text }}</blockquote>
  </div>
</template>

<style scoped>
.title {
  align-items: start;
  gap: 2px;
}

h2 {
  font-size: 14px;
}

blockquote {
  margin-top: 10px;
  padding-left: 10px;
  border-left: 2px solid var(--accent-fill);
}

[aria-pressed='true'] :deep(svg) {
  fill: currentcolor;
}
</style>
