<script setup lang="ts">
import { Star } from '@lucide/vue';
import { formatText } from '../../shared/audio/format.ts';
import type { Row } from '../../shared/model.ts';
import { byteSize, decibelText, duration, withoutAif } from '../../shared/text.ts';
import { likenessCell, nearCell } from '../alike/cells.ts';
import { reasonOf } from '../collections/lost.ts';
import ModMark from '../mod/ModMark.vue';
import MarkedText from '../ui/MarkedText.vue';
import { KIND_ICONS } from '../ui/words.ts';
import type { Column } from './columns.ts';
import { shortFormat } from './format.ts';
import LevelStrip from './LevelStrip.vue';
import MiniWaveform from './MiniWaveform.vue';
import { useResults } from './store.ts';

defineProps<{ row?: Row; columns: Column[] }>();
const results = useResults();

const CHARACTER_WIDTH = 6.5;

/** A long line starts just before its match, so that the match is in view. */
function nearMatch([before, ...rest]: string[], width: number): string[] {
  const room = Math.max(8, Math.floor(width / CHARACTER_WIDTH) - (rest[0]?.length ?? 0) - 6);
  const fits = rest.length === 0 || before.length <= room;
  return [fits ? before : `…${before.slice(-Math.ceil(room / 2)).replace(/^\S*\s+/, '')}`, ...rest];
}

function plainCell(row: Row, column: Column['name']): string {
  if (row.kind === 'lost') return '';
  if (row.kind !== 'sound')
    return (
      { plays: row.plays.map(withoutAif).join(', '), sounds: `${row.sounds}`, format: row.kind }[column as string] ?? ''
    );
  if (column === 'length') return duration(row.frames / row.rate);
  if (column === 'format') return shortFormat(row, results.usual);
  if (column === 'loudness') return row.analysis ? decibelText(row.analysis.loudness) : '';
  if (column === 'likeness') return likenessCell(row);
  if (column === 'near') return nearCell(row);
  if (column === 'repeats') return `${row.copies - 1} × ${byteSize(row.size)}`;
  return column === 'aliases' ? row.aliases.map(withoutAif).join(', ') : '';
}
</script>

<template>
  <template v-for="{ name, figure, width } in row ? columns : []" :key="name">
    <div
      v-if="row && name === 'name'"
      class="name line"
      :class="{ muted: row.kind === 'lost' }"
      role="gridcell"
      :title="row.name"
      :data-sound="row.kind === 'sound' ? row.name : undefined"
    >
      <component :is="KIND_ICONS[row.kind]" v-if="row.kind !== 'sound'" class="muted" />
      <MarkedText :parts="results.marks.name(withoutAif(row.name))" />
      <span v-if="row.kind === 'lost'" class="badge warning">{{ reasonOf(row).badge }}</span>
      <span v-else-if="row.variant" class="badge warning" role="img" aria-label="variant" title="This name has variants"
        >≠</span
      >
      <span v-if="'missing' in row && row.missing" class="badge error">{{ row.missing }} missing</span>
      <ModMark :id="row.id" />
      <Star v-if="row.kind !== 'lost' && row.favourite" class="star" role="img" aria-label="favourite" />
    </div>
    <div v-else-if="row?.kind === 'sound' && name === 'waveform'" role="gridcell">
      <MiniWaveform :bars="row.analysis?.waveform" />
    </div>
    <div v-else-if="row && row.kind !== 'lost' && name === 'levels'" role="gridcell">
      <LevelStrip :levels="row.kind === 'sound' ? row.levels : row.playableIn" />
    </div>
    <div
      v-else-if="row && row.kind !== 'lost' && name === 'text'"
      class="line muted"
      role="gridcell"
      :title="row.text ?? undefined"
    >
      <MarkedText v-if="row.text" :parts="nearMatch(results.marks.text(row.text), width)" />
    </div>
    <div
      v-else-if="row"
      class="plain clip muted"
      :class="{ figure }"
      role="gridcell"
      :title="row.kind === 'sound' && name === 'format' ? formatText(row) : undefined"
    >
      {{ plainCell(row, name) }}
    </div>
  </template>
</template>

<style scoped>
.name {
  gap: 6px;
}

.plain {
  font-size: 12px;
}

.star {
  width: 12px;
  color: var(--accent);
  fill: currentcolor;
}
</style>
