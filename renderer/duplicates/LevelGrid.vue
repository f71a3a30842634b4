<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import type { DuplicateTotals } from '../../shared/duplicates.ts';
import { count } from '../../shared/text.ts';
import { useApp } from '../app/store.ts';

/** Above the diagonal is what two levels share, and below it is where they differ. */
const { levels, totals } = defineProps<{ levels: number[]; totals: DuplicateTotals }>();
const pair = defineModel<[number, number]>({ required: true });

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const app = useApp();
const grid = useTemplateRef('grid');
const rows = computed(() => {
  const { shared, differing } = totals;
  const names = levels.map(app.levelName);
  // Levels tend to share about as much, so the shades span only the counts that occur.
  const counts = shared.flatMap((row, a) => row.filter((sounds, b) => a !== b && sounds > 0));
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const heatOf = (sounds: number): string => `heat-${Math.round((3 * (sounds - least)) / (most - least || 1))}`;
  function cellOf(a: number, b: number): { sounds: number; label: string; class: string } {
    const sounds = (a > b ? differing : shared)[a][b];
    const counted = count(sounds, 'sound');
    if (a === b) return { sounds, label: `${names[a]} holds ${counted}`, class: 'own' };
    const label = `${names[a]} and ${names[b]} ${a > b ? 'differ in' : 'share'} ${counted}`;
    return { sounds, label, class: sounds === 0 ? 'muted' : a > b ? 'differs' : heatOf(sounds) };
  }
  return levels.map((_, a) => levels.map((level, b) => ({ level, ...cellOf(a, b) })));
});

async function move(event: KeyboardEvent): Promise<void> {
  const by = MOVES[event.key];
  if (!by || event.altKey) return;
  event.preventDefault();
  const [a, b] = pair.value.map((level, i) => levels[levels.indexOf(level) + by[i]] ?? level);
  pair.value = [a, b];
  await nextTick();
  grid.value?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
}
</script>

<template>
  <table ref="grid" aria-label="What each pair of levels shares, and where it differs" @keydown="move">
    <thead>
      <tr>
        <td />
        <th v-for="b in levels" :key="b" scope="col" :class="{ chosen: b === pair[1] }" :title="app.levelName(b)">
          {{ b }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(a, row) in levels" :key="a">
        <th scope="row" :class="{ chosen: a === pair[0] }" :title="app.levelName(a)">{{ a }}</th>
        <td v-for="{ level: b, ...cell } in rows[row]" :key="b">
          <button
            :class="cell.class"
            :tabindex="a === pair[0] && b === pair[1] ? 0 : -1"
            :aria-pressed="a === pair[0] && b === pair[1]"
            :aria-label="cell.label"
            :title="cell.label"
            @click="pair = [a, b]"
          >
            {{ cell.sounds > 999 ? `${(cell.sounds / 1000).toFixed(1)}k` : cell.sounds || '·' }}
          </button>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  align-self: start;
  border-spacing: 0;
  font-size: 10px;
}

td,
th {
  padding: 0;
}

th {
  min-width: 18px;
  height: 18px;
  color: var(--muted);
  font-weight: 500;
}

th.chosen {
  color: var(--accent);
  font-weight: 700;
}

button {
  display: block;
  width: var(--cell);
  height: var(--cell);
  border: 1px solid var(--page);
  border-radius: 4px;
  background: color-mix(in srgb, var(--wave) var(--heat, 0%), var(--panel));
  letter-spacing: -0.04em;
  text-align: center;
}

.heat-0 {
  --heat: 14%;
}

.heat-1 {
  --heat: 27%;
}

.heat-2 {
  --heat: 40%;
}

.heat-3 {
  --heat: 54%;
}

button.differs {
  background: var(--marked);
  font-weight: 600;
}

button.own {
  background: none;
  font-weight: 600;
}

button:hover {
  border-color: var(--muted);
}

button[aria-pressed='true'] {
  outline-offset: 1px;
  background: var(--accent-fill);
  color: var(--on-accent);
  font-weight: 600;
}
</style>
