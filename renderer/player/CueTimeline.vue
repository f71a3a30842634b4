<script setup lang="ts">
import { computed } from 'vue';
import type { Part, Voice } from '../../shared/playback/score.ts';
import { call } from '../app/bridge.ts';
import { useCurrent } from '../current/store.ts';
import { useLatest } from '../ui/latest.ts';
import { steady } from '../ui/steady.ts';
import { PART_NAMES } from '../ui/words.ts';
import TimeSurface from './TimeSurface.vue';
import VoiceClip from './VoiceClip.vue';

const { voices } = defineProps<{ voices: Voice[] }>();
const current = useCurrent();

const PARTS: Part[] = ['in', 'base1', 'base2', 'detail', 'out'];
const MOST_WAVEFORMS = 200;

/** A lane for each part, also for those that are not heard on this page. */
const lanes = computed(() => {
  const { details } = current;
  const named = details?.kind === 'ambient' ? details.parts.filter(({ link }) => link).map(({ part }) => part) : [];
  const all = PARTS.map((part) => ({ part, voices: voices.filter((voice) => voice.part === part) }));
  return all.filter((lane) => lane.voices.length > 0 || named.includes(lane.part));
});

const sounds = steady(() => [...new Set(voices.map(({ choice }) => choice.sound))].slice(0, MOST_WAVEFORMS));
const waveforms = useLatest(
  () => sounds.value,
  async (ids) =>
    new Map(
      (await call('rows', ids)).map((row) => [row.id, row.kind === 'sound' ? row.analysis?.waveform : undefined]),
    ),
);
</script>

<template>
  <div class="timeline">
    <div class="lanes names stack muted" aria-hidden="true">
      <span v-for="{ part } in lanes" :key="part">{{ PART_NAMES[part] }}</span>
    </div>
    <TimeSurface>
      <div class="lanes stack" role="group" aria-label="Timeline">
        <div
          v-for="lane in lanes"
          :key="lane.part"
          class="lane"
          :class="lane.part"
          :data-part="lane.part"
          role="group"
          :aria-label="PART_NAMES[lane.part]"
        >
          <VoiceClip
            v-for="(voice, i) in lane.voices"
            :key="voice.start"
            :voice="voice"
            :next="lane.voices[i + 1]"
            :bars="waveforms?.get(voice.choice.sound)"
          />
          <span v-if="lane.part === 'out' && lane.voices.length === 0" class="muted">plays after a stop</span>
        </div>
      </div>
    </TimeSurface>
  </div>
</template>

<style scoped>
.timeline {
  display: flex;
  flex: 1;
  min-height: 0;
  font-size: 10.5px;
  line-height: 1;
}

.lanes {
  flex: 1;
  gap: 2px;
  padding: 3px 0;
}

.lanes > * {
  flex: 1 1 0;
  align-content: center;
  min-height: 0;
}

.names {
  flex: none;
  width: 44px;
  margin-top: var(--ruler-height);
  font-weight: 500;
}

.lane {
  position: relative;
  background: var(--hover);
  text-indent: 6px;
}

.in,
.out {
  --wave: var(--accent-fill);
}

.detail {
  --wave: var(--good);
}
</style>
