<script setup lang="ts">
import { AudioLines, Music } from '@lucide/vue';
import { computed } from 'vue';
import { duration } from '../../shared/text.ts';
import { sceneName, stageDirection, type TranscriptEntry } from '../../shared/transcript.ts';
import { scriptName } from '../../shared/uses/families.ts';
import ModMark from '../mod/ModMark.vue';
import MissingBadge from '../uses/MissingBadge.vue';

const { entry } = defineProps<{ entry: TranscriptEntry; opensScene: boolean; withLevel: boolean }>();
const sound = computed(() => (entry.kind === 'music' ? null : entry.soundLink));
</script>

<template>
  <div role="gridcell" :class="{ opens: opensScene }" :title="entry.file ? `${entry.file}:${entry.line}` : undefined">
    <div :class="{ unseen: !opensScene }">
      <p class="scene clip">{{ sceneName(entry) }}</p>
      <p class="clip small muted">
        {{
          [
            withLevel && entry.level !== null && `Level ${entry.level}`,
            entry.file && scriptName(entry.file).split('/').at(-1),
          ]
            .filter(Boolean)
            .join(' · ')
        }}
      </p>
    </div>
  </div>
  <div role="gridcell" class="said" :class="{ opens: opensScene }" :data-sound="sound?.name">
    <p v-if="entry.text !== null" class="words" :title="entry.text">
      <b v-if="entry.speaker">{{ entry.speaker }}</b> {{ entry.text }}
    </p>
    <p v-else class="line muted">
      <component :is="entry.kind === 'music' ? Music : AudioLines" />
      <span class="clip">{{ stageDirection(entry) }}</span>
    </p>
    <ModMark v-if="sound" :id="sound.id" />
  </div>
  <div role="gridcell" class="length figure muted" :class="{ opens: opensScene }">
    <MissingBadge v-if="!entry.soundLink" />
    <template v-else-if="entry.kind !== 'music'">{{ duration(entry.seconds ?? 0) }}</template>
  </div>
</template>

<style scoped>
[role='gridcell'] {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  height: 100%;
  line-height: 1.3;
}

.said {
  grid-auto-flow: column;
  align-items: center;
  column-gap: 8px;
}

.opens {
  box-shadow: 0 -1px var(--line);
}

.scene {
  font-weight: 500;
}

.words {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

b {
  margin-right: 4px;
  color: var(--second);
  font-weight: 600;
}

.length {
  justify-items: end;
}
</style>
