<script setup lang="ts">
import { computed } from 'vue';
import { ENGINE_RATE, type Part, type Voice } from '../../shared/playback/score.ts';
import { withoutAif } from '../../shared/text.ts';
import { useCurrent } from '../current/store.ts';
import { PART_NAMES } from '../ui/words.ts';
import type { Span } from './subject.ts';
import { placed } from './view.ts';

const { voices, view } = defineProps<{ voices: Voice[]; view: Span }>();
const current = useCurrent();

const PARTS: Part[] = ['in', 'base1', 'base2', 'detail', 'out'];

/** A lane for each part, also for those that are not heard on this page. */
const lanes = computed(() => {
  const { details } = current;
  const named = details?.kind === 'ambient' ? details.parts.filter(({ link }) => link).map(({ part }) => part) : [];
  const all = PARTS.map((part) => ({ part, voices: voices.filter((voice) => voice.part === part) }));
  return all.filter((lane) => lane.voices.length > 0 || named.includes(lane.part));
});

function spanOf({ start, end }: Voice): Span {
  return { start: start / ENGINE_RATE, end: end / ENGINE_RATE };
}
</script>

<template>
  <div class="timeline stack" role="group" aria-label="Timeline">
    <div v-for="lane in lanes" :key="lane.part" class="lane" :class="lane.part" :data-part="lane.part">
      <span
        v-for="voice in lane.voices"
        :key="voice.start"
        class="voice clip"
        :style="placed(spanOf(voice), view)"
        :title="`${voice.choice.name}: pitch ${voice.pitch.toFixed(2)}, volume ${voice.volume.toFixed(2)}`"
      >
        {{ withoutAif(voice.choice.name) }}
      </span>
      <span class="part muted">
        {{ PART_NAMES[lane.part] }}{{ lane.part === 'out' && lane.voices.length === 0 ? ': plays after a stop' : '' }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.timeline {
  flex: 1;
  justify-content: center;
  gap: 2px;
  padding: 3px 0;
  font-size: 10.5px;
}

.lane {
  --colour: var(--wave);
  position: relative;
  flex: 1;
  max-height: 28px;
  background: var(--hover);
}

.in,
.out {
  --colour: var(--accent-fill);
}

.detail {
  --colour: var(--good);
}

.voice,
.part {
  position: absolute;
  inset-block: 0;
  align-content: center;
  line-height: 1;
}

.voice {
  min-width: 2px;
  border-left: 2px solid var(--colour);
  border-radius: 2px;
  background: color-mix(in srgb, var(--colour) 32%, var(--sunken));
  text-indent: 4px;
}

.part {
  right: 0;
  z-index: 1;
  min-width: 48px;
  padding: 0 6px;
  background: var(--sunken);
  font-weight: 500;
  text-align: right;
}
</style>
