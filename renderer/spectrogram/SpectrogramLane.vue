<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { heightOf, SPECTROGRAM_ROWS } from '../../shared/audio/spectrogram.ts';
import { call } from '../app/bridge.ts';
import type { Drawn } from '../player/picture.ts';
import { secondsAt, type Span } from '../player/subject.ts';
import { fractionOf } from '../player/view.ts';
import { useLatest } from '../ui/latest.ts';
import { pixelsOf } from './palette.ts';

/** It shows the same range as the waveform's `picture`. `top` is the highest pitch, where lanes share an axis. */
const { picture, view, gain = 1, top } = defineProps<{ picture: Drawn; view: Span; gain?: number; top?: number }>();

const COLUMNS = 1200;
const PITCHES = [1000, 4000, 10_000, 20_000, 200];
const LABEL_PIXELS = 14;

const canvas = useTemplateRef('canvas');
const { height } = useElementSize(useTemplateRef('lane'));
const highest = computed(() => top ?? picture.shape.rate / 2);
const drawn = useLatest(
  () => ({ ...picture, top: highest.value }),
  async ({ subject, range, top }) => {
    const levels = await call('spectrogram', { playable: subject.playable, range, columns: COLUMNS, top });
    return { levels, start: secondsAt(subject, range.start), end: secondsAt(subject, range.end) };
  },
);

watchPostEffect(() => {
  if (!canvas.value || !drawn.value) return;
  canvas.value.getContext('2d')?.putImageData(new ImageData(pixelsOf(drawn.value.levels, gain), COLUMNS), 0, 0);
});

/** The picture at hand is stretched to the view at once, and a sharp one follows. */
const transform = computed(() => {
  const [left, right] = [drawn.value?.start ?? 0, drawn.value?.end ?? 0].map((seconds) => fractionOf(seconds, view));
  return `translateX(${left * 100}%) scaleX(${right - left})`;
});

const labels = computed(() =>
  PITCHES.map((hertz) => ({
    text: hertz < 1000 ? `${hertz} Hz` : `${hertz / 1000} kHz`,
    bottom: heightOf(hertz, highest.value) * height.value,
  })).filter(({ bottom }) => bottom > LABEL_PIXELS && bottom < height.value - LABEL_PIXELS / 2),
);
</script>

<template>
  <div ref="lane" class="spectrogram" role="img" aria-label="Spectrogram">
    <canvas ref="canvas" :width="COLUMNS" :height="SPECTROGRAM_ROWS" :style="{ transform }" />
    <span v-for="{ text, bottom } in labels" :key="text" :style="{ bottom: `${bottom}px` }">{{ text }}</span>
  </div>
</template>

<style scoped>
.spectrogram {
  position: relative;
  flex: 1 1 0;
  min-height: 0;
  overflow: clip;
}

canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  transform-origin: left;
}

span {
  position: absolute;
  right: 0;
  padding: 0 4px;
  border-radius: 3px 0 0 3px;
  background: color-mix(in srgb, var(--sunken) 85%, transparent);
  font-size: 10px;
  line-height: 12px;
  translate: 0 50%;
}
</style>
