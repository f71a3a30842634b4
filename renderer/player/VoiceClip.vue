<script setup lang="ts">
import { computed } from 'vue';
import { ENGINE_RATE, type Voice } from '../../shared/playback/score.ts';
import { withoutAif } from '../../shared/text.ts';
import MiniWaveform from '../results/MiniWaveform.vue';
import { usePlayer } from './store.ts';
import { placed } from './view.ts';

const { voice, next } = defineProps<{ voice: Voice; next?: Voice; bars?: Uint8Array }>();
const player = usePlayer();

const span = computed(() => ({ start: voice.start / ENGINE_RATE, end: voice.end / ENGINE_RATE }));
/** The part of the voice that is in view. Its name stays there, however long ago it began. */
const seen = computed(() => ({
  start: Math.max(span.value.start, player.view.start),
  end: Math.min(span.value.end, player.view.end),
}));
/** A short voice's name may run on into the pause after it. */
const room = computed(() => ({
  start: seen.value.start,
  end: Math.min((next?.start ?? Infinity) / ENGINE_RATE, player.view.end),
}));
/** The whole sound, of which a stop may have cut off the end. */
const wave = computed(() => {
  const shown = seen.value.end - seen.value.start;
  const seconds = voice.choice.frames / voice.speed / ENGINE_RATE;
  return { left: `${((span.value.start - seen.value.start) / shown) * 100}%`, width: `${(seconds / shown) * 100}%` };
});
</script>

<template>
  <template v-if="seen.end > seen.start">
    <span
      class="voice"
      :style="placed(seen, player.view)"
      :title="`${voice.choice.name}: pitch ${voice.pitch.toFixed(2)}, volume ${voice.volume.toFixed(2)}`"
    >
      <MiniWaveform v-if="bars" class="wave" :bars="bars" :style="wave" solid />
    </span>
    <span class="room" :style="placed(room, player.view)">
      <span class="name clip at-start">{{ withoutAif(voice.choice.name) }}</span>
    </span>
  </template>
</template>

<style scoped>
.voice {
  position: absolute;
  inset-block: 0;
  min-width: 2px;
  overflow: clip;
  border-left: 2px solid var(--wave);
  border-radius: 2px;
  background: color-mix(in srgb, var(--wave) 14%, var(--sunken));
}

.voice .wave {
  position: absolute;
  height: 100%;
  opacity: 0.4;
}

.room {
  position: absolute;
  inset-block: 0;
  align-content: center;
  container-type: inline-size;
  pointer-events: none;
}

/* The sounds of a group differ at the ends of their names, so a name is cut at its start. */
.name {
  display: block;
  padding-left: 6px;
  line-height: 1.2;
  text-indent: 0;
}

/* Two letters say nothing. The tooltip has the name, and zooming in makes room for it. */
@container (width < 42px) {
  .name {
    display: none;
  }
}
</style>
