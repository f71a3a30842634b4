<script setup lang="ts">
/** The player's time axis, with whatever is drawn on it: click to seek, drag to select a range, scroll to zoom. */
import { useElementBounding } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { useApp } from '../app/store.ts';
import PlayHead from './PlayHead.vue';
import { usePlayer } from './store.ts';
import type { Span } from './subject.ts';
import { fractionOf, placed, ticksOf } from './view.ts';

const DRAG_PIXELS = 4;
const TICK_PIXELS = 90;
const app = useApp();
const player = usePlayer();
const { left, width } = useElementBounding(useTemplateRef('surface'));
const ticks = computed(() => ticksOf(player.view, Math.max(2, width.value / TICK_PIXELS)));
const dragged = shallowRef<Span | null>(null);
const range = computed(() => dragged.value ?? player.range);
let pressedAt: number | null = null;

function secondsAt(x: number): number {
  const { start, end } = player.view;
  return start + Math.max(0, Math.min(1, (x - left.value) / width.value)) * (end - start);
}

function press({ button, clientX, currentTarget, pointerId }: PointerEvent): void {
  if (button !== 0) return;
  (currentTarget as Element).setPointerCapture(pointerId);
  pressedAt = clientX;
}

function move({ clientX }: PointerEvent): void {
  if (pressedAt === null || (!dragged.value && Math.abs(clientX - pressedAt) < DRAG_PIXELS)) return;
  dragged.value = { start: secondsAt(Math.min(pressedAt, clientX)), end: secondsAt(Math.max(pressedAt, clientX)) };
}

function release({ clientX }: PointerEvent): void {
  if (pressedAt === null) return;
  const seconds = dragged.value?.start ?? secondsAt(clientX);
  const outside = player.range && (seconds < player.range.start || seconds > player.range.end);
  if (dragged.value) player.selectRange(dragged.value.start, dragged.value.end);
  else if (outside) player.range = null;
  const auditions = player.status === 'stopped' && app.settings.autoplay;
  player.seek(seconds);
  if (auditions) player.play();
  [pressedAt, dragged.value] = [null, null];
}

function scroll({ deltaX, deltaY, shiftKey, clientX }: WheelEvent): void {
  const sideways = shiftKey || Math.abs(deltaX) > Math.abs(deltaY);
  player.zoomBy(
    sideways ? 1 : 2 ** (deltaY / 240),
    secondsAt(clientX),
    sideways ? (deltaX || deltaY) / width.value : 0,
  );
}
</script>

<template>
  <div
    ref="surface"
    class="surface stack"
    data-keeps-keys
    @pointerdown="press"
    @pointermove="move"
    @pointerup="release"
    @wheel.prevent="scroll"
  >
    <div class="ruler muted" aria-hidden="true">
      <span
        v-for="{ seconds, label } in ticks"
        :key="label"
        :style="{ left: `${fractionOf(seconds, player.view) * 100}%` }"
        >{{ label }}</span
      >
    </div>
    <slot />
    <div v-if="range" class="range" :style="placed(range, player.view)" />
    <PlayHead />
  </div>
</template>

<style scoped>
.surface {
  position: relative;
  flex: 1;
  overflow: clip;
  border-radius: var(--radius);
  background: var(--sunken);
  cursor: text;
}

.ruler {
  position: relative;
  flex: none;
  height: var(--ruler-height);
  font-size: 10px;
}

.ruler span {
  position: absolute;
  padding-left: 4px;
  border-left: 1px solid var(--line-strong);
  white-space: nowrap;
}

.range {
  position: absolute;
  inset-block: 0;
  border-inline: 1px solid var(--accent);
  background: color-mix(in srgb, var(--accent-fill) 16%, transparent);
  pointer-events: none;
}
</style>
