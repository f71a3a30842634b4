<script setup lang="ts">
/** A sound on the time axis, as a waveform or as a spectrogram. */
import { useApp } from '../app/store.ts';
import type { Drawn } from '../player/picture.ts';
import type { Span } from '../player/subject.ts';
import WaveLane from '../player/WaveLane.vue';
import SpectrogramLane from './SpectrogramLane.vue';

defineProps<{ picture: Drawn; view: Span; gain?: number; top?: number }>();

const app = useApp();
</script>

<template>
  <SpectrogramLane v-if="app.settings.spectrogram" :picture="picture" :view="view" :gain="gain" :top="top" />
  <WaveLane v-else :picture="picture" :view="view" :gain="gain" />
</template>
