<script setup lang="ts">
import { computed } from 'vue';
import { ENGINE_RATE, type Voice } from '../../shared/playback/score.ts';
import { withoutAif } from '../../shared/text.ts';
import MiniWaveform from '../results/MiniWaveform.vue';
import { usePlayer } from './store.ts';
import { placed } from './view.ts';

const { voice } = defineProps<{ voice: Voice; bars?: Uint8Array }>();
const player = usePlayer();

const span = computed(() => ({ start: voice.start / ENGINE_RATE, end: voice.end / ENGINE_RATE }));
/** The part of the voice that is in view. Its name stays there, however long ago it began. */
const seen = computed(() => ({
  start: Math.max(span.value.start, player.view.start),
  end: Math.min(span.value.end, player.view.end),
}));
/** The whole sound, of which a stop may have cut off the end. */
const wave = computed(() => {
  const shown = seen.value.end - seen.value.start;
  const seconds = voice.choice.frames / voice.speed / ENGINE_RATE;
  return { left: `${((span.value.start - seen.value.start) / shown) * 100}%`, width: `${(seconds / shown) * 100}%` };
});
</script>

<template>
  <span
    v-if="seen.end > seen.start"
    class="voice"
    :style="placed(seen, player.view)"
    :title="`${voice.choice.name}: pitch ${voice.pitch.toFixed(2)}, volume ${voice.volume.toFixed(2)}`"
  >
    <MiniWaveform v-if="bars" class="wave" :bars="bars" :style="wave" solid />
    <span class="name clip">{{ withoutAif(voice.choice.name) }}</span>
  </span>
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

.name {
  position: absolute;
  inset: 0;
  align-content: center;
  text-indent: 4px;
}
</style>
