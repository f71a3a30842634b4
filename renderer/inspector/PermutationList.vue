<script setup lang="ts">
import { computed } from 'vue';
import type { CueDetails } from '../../shared/details.ts';
import type { Interval } from '../../shared/formats/cues.ts';
import { span, withoutAif } from '../../shared/text.ts';
import { usePlayer } from '../player/store.ts';
import ItemLink from './ItemLink.vue';

const { details } = defineProps<{ details: CueDetails }>();
const player = usePlayer();
const drawn = computed(() => (player.cue?.id === details.id ? player.voice : null));

/** A volume or a pitch of 1 changes nothing. */
function rangesText(ranges: Record<string, Interval>): string {
  const changing = Object.entries(ranges).filter(([, { min, max }]) => min !== 1 || max !== 1);
  return changing.map(([name, range]) => `${name} ${span(range)}`).join(' · ');
}
</script>

<template>
  <ul>
    <li
      v-for="({ sound, link, odds, volume, pitch, weight }, i) in details.permutations"
      :key="i"
      :aria-current="drawn?.choice.permutation === i"
      :style="{ '--odds': `${odds * 100}%` }"
    >
      <div class="name line">
        <ItemLink v-if="link" :link="link" />
        <span v-else class="clip">{{ withoutAif(sound) }}</span>
        <span v-if="link" class="figure" :title="`Weight ${weight}`">{{ Number((odds * 100).toFixed(1)) }}%</span>
        <span v-else class="badge error">missing</span>
      </div>
      <p class="small muted">{{ rangesText({ volume, pitch }) }}</p>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  margin: 0 -6px;
}

li {
  padding: 0 6px 8px;
  border-radius: var(--radius);
  background: linear-gradient(to right, var(--wave) var(--odds), var(--line) 0) 6px calc(100% - 4px) / calc(100% - 12px)
    2px no-repeat;
}

li[aria-current='true'] {
  --wave: var(--accent-fill);
  background-color: var(--selected);
}

.name {
  justify-content: space-between;
  min-height: 24px;
}
</style>
