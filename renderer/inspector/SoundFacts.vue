<script setup lang="ts">
import { Columns2, Play } from '@lucide/vue';
import { channelName, CODEC_NAMES, rateName } from '../../shared/audio/format.ts';
import type { SoundDetails } from '../../shared/details.ts';
import type { SoundInfo } from '../../shared/model.ts';
import { byteSize, count, decibelText, duration, levelList } from '../../shared/text.ts';
import NearSection from '../alike/NearSection.vue';
import { useApp } from '../app/store.ts';
import { openComparison } from '../compare/actions.ts';
import { useAudition } from '../player/audition.ts';
import { usePlayer } from '../player/store.ts';
import { soundSubject } from '../player/subject.ts';
import { useSelection } from '../results/selection-store.ts';
import IconButton from '../ui/IconButton.vue';
import { capitalised } from '../ui/words.ts';
import InspectorSection from './InspectorSection.vue';
import ItemLink from './ItemLink.vue';

const { details } = defineProps<{ details: SoundDetails }>();
const app = useApp();
const player = usePlayer();
const audition = useAudition();

function playCopy(copy: number): void {
  audition.playVersion({ ...soundSubject(details, copy), caption: details.copies[copy].file });
}

function playVariant(variant: SoundInfo): void {
  useSelection().follow(variant);
  audition.play(variant.id);
}
</script>

<template>
  <dl class="facts">
    <dt>Length</dt>
    <dd>
      {{ duration(details.frames / details.rate) }} <span class="muted">· {{ count(details.frames, 'frame') }}</span>
    </dd>
    <dt>Format</dt>
    <dd>{{ channelName(details.channels) }} · {{ rateName(details.rate) }}</dd>
    <dt>Peak</dt>
    <dd v-if="details.analysis">
      {{ decibelText(details.analysis.peak) }}
      <span class="muted">· RMS {{ decibelText(details.analysis.loudness) }}</span>
    </dd>
    <dd v-else class="muted">not measured yet</dd>
    <dt>Stored</dt>
    <dd>
      {{ CODEC_NAMES[details.codec] }} <span class="muted">· {{ byteSize(details.size) }}</span>
    </dd>
  </dl>

  <label v-if="audition.inGame && details.groups.length > 1" class="line">
    <span class="muted">Through</span>
    <select
      class="field grow"
      :value="player.cue?.id"
      @change="audition.through = Number(($event.target as HTMLSelectElement).value)"
    >
      <option v-for="{ id, name } in details.groups" :key="id" :value="id">{{ name }}</option>
    </select>
  </label>

  <InspectorSection v-if="details.variants.length > 0" title="Same name, other audio">
    <div v-for="variant in details.variants" :key="variant.id" class="entry line">
      <IconButton
        :icon="Play"
        :label="`Play the variant in ${levelList(variant.levels)}`"
        @click="playVariant(variant)"
      />
      <span class="grow clip" :title="variant.levels.map(app.levelName).join('\n')">
        {{ capitalised(levelList(variant.levels)) }}
        <span class="muted">· {{ duration(variant.frames / variant.rate) }}</span>
      </span>
      <IconButton :icon="Columns2" label="Compare side by side" @click="openComparison(details.id, variant.id)" />
    </div>
  </InspectorSection>

  <InspectorSection v-if="details.sameAudio.length > 0" title="Same audio, other name">
    <ItemLink v-for="other in details.sameAudio" :key="other.id" :link="other" />
  </InspectorSection>

  <NearSection :id="details.id" />
  <slot />

  <InspectorSection :title="details.copies.length > 1 ? `${details.copies.length} identical copies` : 'Stored in'">
    <div
      v-for="(copy, i) in details.copies"
      :key="i"
      class="entry line"
      :title="`${copy.file}, instance ${copy.instance}`"
    >
      <IconButton :icon="Play" :label="`Play the copy in ${copy.file}`" @click="playCopy(i)" />
      <div class="grow">
        <p class="clip">{{ app.levelName(copy.level) }}</p>
        <p class="clip at-start small muted">{{ copy.file }}</p>
      </div>
      <span v-if="copy.plugin" class="badge muted">plug-in</span>
      <span v-if="copy.platform !== 'windows'" class="badge muted">{{ copy.platform === 'mac' ? 'Mac' : 'demo' }}</span>
    </div>
  </InspectorSection>
</template>

<style scoped>
.entry {
  gap: 4px;
  margin-left: -6px;
  font-size: 12px;
  line-height: 1.3;
}

.entry:has(p) {
  padding: 1px 0;
}

.entry :deep(.lucide-play) {
  width: 12px;
}
</style>
