<script setup lang="ts">
import { Rainbow, ListVideo, Pause, Play, Repeat, Square } from '@lucide/vue';
import { computed } from 'vue';
import CommandButton from '../app/CommandButton.vue';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { useResults } from '../results/store.ts';
import SoundLane from '../spectrogram/SoundLane.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { useAudition } from './audition.ts';
import { drawText } from './caption.ts';
import CueTimeline from './CueTimeline.vue';
import RangeTools from './RangeTools.vue';
import { usePlayer } from './store.ts';
import TimeReadout from './TimeReadout.vue';
import TimeSurface from './TimeSurface.vue';
import VolumeSlider from './VolumeSlider.vue';

const MODES = [
  { value: false, label: 'As stored' },
  { value: true, label: 'As in game' },
];
const app = useApp();
const navigation = useNavigation();
const results = useResults();
const player = usePlayer();
const audition = useAudition();

/** A comparison or an identified clip has its own, larger time axis. */
const comparing = computed(() => ['compare', 'identify'].includes(navigation.here.page));
/** While a sound's groups are not yet known, the choice stays as it was, so that it doesn't blink. */
const hasGroups = computed((before?: boolean) => (audition.groups ? audition.groups.length > 0 : (before ?? false)));
/** A cue of several voices comes without a waveform. */
const timeline = computed(() => {
  const { picture } = player;
  return picture && picture.shape.frames > 0 && picture.outlines.length === 0 && !comparing.value
    ? picture.voices
    : null;
});
/** Timelines need more height. The bar has it for the whole list of ambients, so that it doesn't jump from row to row. */
const tall = computed(() => navigation.showsResults && results.kinds.includes('ambient'));
const caption = computed(() => {
  const { voice, cue, score, subject } = player;
  return voice && cue && score ? drawText(cue, score, voice) : subject?.caption;
});
</script>

<template>
  <footer class="stack" :class="{ comparing, tall }" aria-label="Player">
    <div class="controls line">
      <CommandButton
        class="play"
        command="playPause"
        :icon="player.status === 'playing' ? Pause : Play"
        :label="player.status === 'playing' ? 'Pause' : 'Play'"
        :disabled="!player.subject"
      />
      <CommandButton
        class="stop"
        :command="player.duration === Infinity ? 'ending' : 'stop'"
        :icon="Square"
        :label="player.duration === Infinity ? 'Stop, and play the ending' : 'Stop'"
        :disabled="player.status === 'stopped'"
      />
      <CommandButton command="loop" :icon="Repeat" :pressed="player.loop" />
      <CommandButton command="autoplay" :icon="ListVideo" :pressed="app.settings.autoplay" />
      <CommandButton
        v-if="player.subject && !timeline"
        command="spectrogram"
        :icon="Rainbow"
        :pressed="app.settings.spectrogram"
      />
      <p class="grow clip now">
        <strong>{{ player.subject?.title }}</strong>
        <span class="muted small">{{ caption }}</span>
      </p>
      <RangeTools />
      <SegmentedControl
        v-if="hasGroups"
        v-model="audition.inGame"
        class="modes"
        label="How to play it"
        :segments="MODES"
      />
      <TimeReadout class="time" />
      <VolumeSlider />
    </div>
    <CueTimeline v-if="timeline" :voices="timeline" />
    <TimeSurface v-else-if="!comparing" class="surface">
      <p v-if="!player.subject" class="idle muted">Select a sound, or press ↓ to audition one after another.</p>
      <p v-else-if="player.picture?.shape.frames === 0" class="idle muted">None of its sounds can be played here.</p>
      <SoundLane v-else-if="player.picture" :picture="player.picture" :view="player.view" />
    </TimeSurface>
  </footer>
</template>

<style scoped>
footer {
  flex: none;
  height: clamp(124px, 17vh, 180px);
  padding: 0 10px 10px;
  border-top: 1px solid var(--line);
  background: var(--panel);
  contain: content;
}

.tall {
  height: clamp(156px, 24vh, 230px);
}

.comparing {
  height: auto;
  padding-bottom: 0;
}

.controls {
  flex: none;
  gap: 4px;
  height: 42px;
}

.controls .play,
.controls .play:enabled:hover {
  width: 30px;
  height: 30px;
  border-radius: 50%;
  outline-offset: 2px;
  background: var(--accent-fill);
  color: var(--on-accent);
}

:is(.play, .stop) :deep(svg) {
  width: 13px;
  fill: currentcolor;
}

.now {
  margin-left: 8px;
}

strong {
  margin-right: 10px;
  font-weight: 600;
}

.modes {
  flex: none;
}

.time {
  flex: none;
  width: 122px;
  height: 18px;
  margin-right: 10px;
  contain: strict;
}

.surface {
  --wave: var(--accent-fill);
}

.idle {
  margin: auto;
  padding-bottom: 15px;
}
</style>
