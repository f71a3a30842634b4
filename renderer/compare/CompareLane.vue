<script setup lang="ts">
import { computed } from 'vue';
import type { Side } from '../../shared/app-state.ts';
import { channelName, formatText, rateName } from '../../shared/audio/format.ts';
import { duration } from '../../shared/text.ts';
import { usePicture } from '../player/picture.ts';
import { usePlayer } from '../player/store.ts';
import type { Subject } from '../player/subject.ts';
import SoundLane from '../spectrogram/SoundLane.vue';
import { useCompare, type Lane } from './store.ts';

const { lane, subject } = defineProps<{ lane: Lane; subject: Subject; side?: Side }>();
defineEmits<{ change: [] }>();

const player = usePlayer();
const compare = useCompare();
const picture = usePicture(
  () => subject,
  () => player.zoom,
);
/** The size of each column's samples, the smallest first. */
const sizes = computed(() =>
  Uint16Array.from(picture.value?.outlines.flatMap((pairs) => [...pairs]) ?? [], Math.abs).sort(),
);
/**
 * The difference is enlarged, because at its true size it would look like a flat line. The highest 2% of the columns
 * are ignored, since a codec often leaves one spike at an attack.
 */
const gain = computed(() => {
  const usual = sizes.value[Math.floor(sizes.value.length * 0.98)];
  return lane === 'difference' && usual > 0 ? Math.max(1, 2 ** Math.floor(Math.log2(20_000 / usual))) : 1;
});
const scale = computed(() => {
  if (sizes.value.at(-1) === 0) return 'none at all';
  return gain.value > 1
    ? `too quiet to see, so the picture is magnified by ${Math.round(20 * Math.log10(gain.value))} dB`
    : '';
});

function formatOf(side: Side): string {
  return side.file
    ? `${channelName(side.file.channels)} · ${rateName(side.rate)} · ${side.file.codec}`
    : formatText(side);
}
</script>

<template>
  <section
    class="lane stack"
    :class="[lane, { heard: compare.heard === lane }]"
    :aria-label="side ? lane.toUpperCase() : 'Difference'"
  >
    <div class="label line">
      <span class="letter">{{ side ? lane.toUpperCase() : 'B−A' }}</span>
      <template v-if="side">
        <strong class="clip">{{ side.name }}</strong>
        <span class="grow clip small muted">{{ side.origin }}</span>
        <span class="figure small muted">{{ formatOf(side) }} · {{ duration(side.frames / side.rate) }}</span>
        <button
          class="link small"
          :aria-label="`Change ${lane.toUpperCase()}`"
          @pointerdown.stop
          @click="$emit('change')"
        >
          Change…
        </button>
      </template>
      <template v-else>
        <strong>Difference</strong>
        <span class="small muted">{{ scale }}</span>
      </template>
    </div>
    <SoundLane
      v-if="picture"
      class="wave"
      :picture="picture"
      :view="player.view"
      :gain="gain"
      :top="compare.highestPitch"
    />
  </section>
</template>

<style scoped>
.lane {
  --wave: var(--accent-fill);
  flex: 1 1 0;
  border-top: 1px solid var(--line);
}

.b {
  --wave: var(--second);
}

.difference {
  --wave: var(--muted);
}

.label {
  flex: none;
  height: 30px;
  padding: 0 10px 0 6px;
}

.letter {
  flex: none;
  min-width: 20px;
  padding: 0 4px;
  border: 1px solid var(--wave);
  border-radius: 5px;
  font-size: var(--small);
  font-weight: 700;
  line-height: 18px;
  text-align: center;
}

.heard .letter {
  background: var(--wave);
  color: var(--page);
}

strong {
  font-weight: 600;
}

.link {
  min-height: 24px;
}

/* A paler spectrogram would look like a quieter sound. */
.lane:not(.heard) .wave:not(.spectrogram) {
  opacity: 0.55;
}
</style>
