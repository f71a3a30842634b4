<script setup lang="ts">
import type { ItemHandle } from '../../shared/model.ts';
import { withoutAif } from '../../shared/text.ts';
import { useSelection } from '../results/selection-store.ts';
import { KIND_ICONS } from '../ui/words.ts';

defineProps<{ link: ItemHandle; withKind?: boolean }>();
const selection = useSelection();
</script>

<template>
  <button
    class="line"
    :title="`Go to the ${link.kind} ${link.name}`"
    :aria-label="withKind ? undefined : `${withoutAif(link.name)} ${link.kind}`"
    @click="selection.follow(link)"
  >
    <component :is="KIND_ICONS[link.kind]" class="muted" />
    <span class="link clip">{{ withoutAif(link.name) }}</span>
    <span v-if="withKind" class="small muted">{{ link.kind }}</span>
  </button>
</template>

<style scoped>
button {
  gap: 6px;
  max-width: 100%;
  min-height: 24px;
}
</style>
