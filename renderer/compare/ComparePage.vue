<script setup lang="ts">
import { ArrowUpDown, CircleAlert, Equal, EqualApproximately, EqualNot, Hourglass, ZoomIn, ZoomOut } from '@lucide/vue';
import { computed } from 'vue';
import { verdictText } from '../../shared/audio/verdict.ts';
import CommandButton from '../app/CommandButton.vue';
import { keysOf, run } from '../app/commands.ts';
import { provideCurrent } from '../current/store.ts';
import TimeSurface from '../player/TimeSurface.vue';
import EmptyState from '../ui/EmptyState.vue';
import IconButton from '../ui/IconButton.vue';
import SegmentedControl, { type Segment } from '../ui/SegmentedControl.vue';
import { chooseSound, openComparison } from './actions.ts';
import CompareLane from './CompareLane.vue';
import { useCompare, type Lane } from './store.ts';

const LOOKS = {
  identical: { icon: Equal, colour: 'good' },
  'same-samples': { icon: Equal, colour: 'good' },
  'same-recording': { icon: EqualApproximately, colour: 'good' },
  longer: { icon: EqualApproximately, colour: 'warning' },
  shorter: { icon: EqualApproximately, colour: 'warning' },
  edited: { icon: EqualApproximately, colour: 'warning' },
  different: { icon: EqualNot, colour: 'error' },
};
const LANES: Segment<Lane>[] = [
  { value: 'a', label: 'A' },
  { value: 'b', label: 'B' },
  { value: 'difference', label: 'Play the difference' },
];

const compare = useCompare();
provideCurrent({ item: () => compare.item, subject: () => compare.subjects?.[compare.heard] ?? null });
const compared = computed(() => (compare.result instanceof Error ? null : compare.result));
const failure = computed(() => (compare.result instanceof Error ? compare.result.message : null));
</script>

<template>
  <template v-if="compared && compare.subjects">
    <div class="toolbar">
      <component
        :is="LOOKS[compared.comparison.verdict].icon"
        class="sign"
        :class="LOOKS[compared.comparison.verdict].colour"
      />
      <h2 class="grow selectable">
        <span role="status">{{ verdictText(compared.comparison) }}</span>
      </h2>
      <SegmentedControl
        label="What to hear"
        :segments="LANES"
        :model-value="compare.heard"
        @update:model-value="$event === 'difference' ? compare.playDifference() : compare.hear($event)"
      />
      <div class="tools line">
        <IconButton :icon="ArrowUpDown" label="Swap A and B" @click="openComparison(compared.b.id, compared.a.id)" />
        <CommandButton command="zoomIn" :icon="ZoomIn" />
        <CommandButton command="zoomOut" :icon="ZoomOut" />
      </div>
    </div>
    <TimeSurface class="lanes">
      <CompareLane
        lane="a"
        :subject="compare.subjects.a"
        :side="compared.a"
        @change="chooseSound((id) => openComparison(id, compared!.b.id))"
      />
      <CompareLane
        lane="b"
        :subject="compare.subjects.b"
        :side="compared.b"
        @change="chooseSound((id) => openComparison(compared!.a.id, id))"
      />
      <CompareLane lane="difference" :subject="compare.subjects.difference" />
    </TimeSurface>
    <p class="hints small muted">
      <kbd>{{ keysOf('flip') }}</kbd> flips between A and B as it plays. <kbd>{{ keysOf('difference') }}</kbd> plays the
      difference. Scroll to zoom.
    </p>
  </template>
  <EmptyState v-else-if="failure" :icon="CircleAlert" title="These can't be compared" :text="failure">
    <button class="button" @click="run('back')">Back</button>
  </EmptyState>
  <EmptyState v-else :icon="Hourglass" title="Comparing…" />
</template>

<style scoped>
.sign {
  width: 20px;
  height: 20px;
}

.tools {
  gap: 0;
}

.lanes {
  margin: 10px 12px 0;
}

.hints {
  padding: 8px 12px;
}
</style>
