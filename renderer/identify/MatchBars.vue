<script setup lang="ts">
import { computed } from 'vue';
import type { Match } from '../../shared/identify.ts';
import { withoutAif } from '../../shared/text.ts';
import { usePlayer } from '../player/store.ts';
import { placed } from '../player/view.ts';
import { linesOf, spanOf } from './spans.ts';

const { matches, seconds } = defineProps<{ matches: Match[]; seconds: number; cursor: number }>();
defineEmits<{ pick: [index: number] }>();

const MOST_LINES = 5;
const player = usePlayer();
const bars = computed(() => {
  const spans = matches.map((match) => spanOf(match, seconds));
  return linesOf(spans).map((line, index) => ({ ...spans[index], index, line: line % MOST_LINES }));
});
const lines = computed(() => bars.value.reduce((most, { line }) => Math.max(most, line + 1), 0));
/** A bar is cut to the view, so that its name stays in sight. */
const shown = computed(() =>
  bars.value
    .map((bar) => ({ ...bar, start: Math.max(bar.start, player.view.start), end: Math.min(bar.end, player.view.end) }))
    .filter(({ start, end }) => end > start),
);
</script>

<template>
  <!-- The list below has the same matches, for the keyboard and for screen readers. -->
  <div class="bars" :style="{ '--lines': lines }" aria-hidden="true">
    <span
      v-for="bar in shown"
      :key="bar.index"
      class="bar clip small"
      :class="{ picked: bar.index === cursor }"
      :style="{ ...placed(bar, player.view), '--line-number': bar.line }"
      :title="[matches[bar.index].sound.name, ...matches[bar.index].playedBy.slice(0, 5)].join('\n')"
      @pointerdown.stop
      @click="$emit('pick', bar.index)"
      >{{ withoutAif(matches[bar.index].sound.name) }}</span
    >
  </div>
</template>

<style scoped>
.bars {
  --step: 20px;
  position: relative;
  flex: none;
  height: calc(var(--lines) * var(--step));
}

.bar {
  position: absolute;
  top: calc(var(--line-number) * var(--step));
  min-width: 4px;
  border-left: 2px solid var(--second);
  border-radius: 2px;
  background: color-mix(in srgb, var(--second) 16%, var(--sunken));
  line-height: calc(var(--step) - 2px);
  text-indent: 4px;
  cursor: pointer;
}

.picked {
  border-color: var(--accent);
  background: var(--selected);
}
</style>
