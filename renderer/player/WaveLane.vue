<script setup lang="ts">
import { computed } from 'vue';
import type { Drawn } from './picture.ts';
import { secondsAt, type Span } from './subject.ts';
import { fractionOf } from './view.ts';

const { picture, view, gain = 1 } = defineProps<{ picture: Drawn; view: Span; gain?: number }>();

const HEIGHT = 512;
/** With this many frames in a column, the envelope already fills the shape, and needs no body drawn under it. */
const DENSE_FRAMES = 40;

/** For each channel: the samples' own line or envelope, and under it a body that reaches to zero. */
const paths = computed(() =>
  picture.outlines.map((pairs) => {
    const y = (sample: number): number => Math.round(HEIGHT / 2 - ((sample * gain) / 65536) * HEIGHT * 0.94);
    const columns = Array.from({ length: pairs.length / 2 }, (_, i) => i);
    function band(highest: number, lowest: number): string {
      const upper = columns.map((i) => `${i} ${y(Math.max(highest, pairs[i * 2 + 1])) - 2}`);
      const lower = columns.map((i) => `${i} ${y(Math.min(lowest, pairs[i * 2])) + 2}`);
      return `M${upper.join(' ')} ${lower.reverse().join(' ')}z`;
    }
    return {
      line: band(-Infinity, Infinity),
      body: picture.range.end - picture.range.start < columns.length * DENSE_FRAMES ? band(0, 0) : '',
    };
  }),
);

/** The picture at hand is stretched to the view at once, and a sharp one follows. */
const viewBox = computed(() => {
  const { subject, range, outlines } = picture;
  const drawn = { start: secondsAt(subject, range.start), end: secondsAt(subject, range.end) };
  const [left, right] = [view.start, view.end].map(
    (seconds) => (fractionOf(seconds, drawn) * (outlines[0]?.length ?? 0)) / 2,
  );
  return `${left} 0 ${Math.max(1e-6, right - left)} ${HEIGHT}`;
});
</script>

<template>
  <div class="channels stack">
    <svg
      v-for="(path, channel) in paths"
      :key="channel"
      :viewBox="viewBox"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path :d="path.body" opacity="0.4" />
      <path :d="path.line" />
    </svg>
  </div>
</template>

<style scoped>
.channels,
svg {
  flex: 1 1 0;
  width: 100%;
  min-height: 0;
  fill: var(--wave);
}
</style>
