<script setup lang="ts">
import { computed } from 'vue';
import type { ExportSummary } from '../../shared/export.ts';
import { count } from '../../shared/text.ts';
import WrittenHeading from '../ui/WrittenHeading.vue';

const { summary } = defineProps<{ summary: ExportSummary }>();

const MOST_LISTED = 200;
const lists = computed(() =>
  [
    {
      title:
        'These files changed during the export. Export again, replacing files, so that old and new audio are not mixed:',
      lines: summary.changed,
    },
    { title: 'Left out:', lines: summary.leftOut.map(({ name, cause }) => `${name}: ${cause}`) },
    {
      title: `${count(summary.failed.length, 'item')} could not be written:`,
      lines: summary.failed.map(({ name, cause }) => `${name}: ${cause}`),
    },
    {
      title: `${count(summary.kept.length, 'different file was', 'different files were')} already there, and left alone:`,
      lines: summary.kept,
    },
  ].filter(({ lines }) => lines.length > 0),
);
const clean = computed(() => !summary.cancelled && lists.value.length + summary.clipped === 0);
</script>

<template>
  <WrittenHeading :path="summary.folder" :warns="!clean">
    {{ summary.cancelled ? 'Cancelled after writing' : 'Wrote' }} {{ count(summary.written, 'file') }}
  </WrittenHeading>
  <p v-if="summary.identical > 0">
    {{ count(summary.identical, 'identical file was', 'identical files were') }} already there.
  </p>
  <p v-if="summary.clipped > 0">
    {{ count(summary.clipped, 'sample') }} clipped. Normalizing, under More options, prevents that.
  </p>
  <template v-for="{ title, lines } in lists" :key="title">
    <p>{{ title }}</p>
    <ul class="listing selectable" tabindex="0" :aria-label="title">
      <li v-for="(line, i) in lines.slice(0, MOST_LISTED)" :key="i">{{ line }}</li>
      <li v-if="lines.length > MOST_LISTED" class="muted">and {{ lines.length - MOST_LISTED }} more</li>
    </ul>
  </template>
</template>
