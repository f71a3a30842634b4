<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import { count } from '../../shared/text.ts';
import { useApp } from '../app/store.ts';

/** `shared` counts the sounds in both levels, by their places in `levels`. */
const { levels, shared } = defineProps<{ levels: number[]; shared: number[][] }>();
const pair = defineModel<[number, number]>({ required: true });

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const app = useApp();
const grid = useTemplateRef('grid');
const counts = computed(() => {
  const pairs = shared.flatMap((row, a) => row.filter((sounds, b) => a !== b && sounds > 0));
  return { least: Math.min(...pairs), most: Math.max(...pairs) };
});

/** Levels tend to share about as much, so the shades span only the counts that occur. */
function heat(sounds: number): string {
  const { least, most } = counts.value;
  return sounds > 0 && most >= least ? `${12 + 42 * Math.min(1, (sounds - least) / (most - least || 1))}%` : '0%';
}

function describe(a: number, b: number, sounds: number): string {
  if (a === b) return `${app.levelName(a)} holds ${count(sounds, 'sound')}`;
  return `${app.levelName(a)} and ${app.levelName(b)} share ${count(sounds, 'sound')}`;
}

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
  <table ref="grid" aria-label="Sounds that each pair of levels shares" @keydown="move">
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
        <td v-for="(b, column) in levels" :key="b">
          <button
            :class="{ own: a === b, muted: shared[row][column] === 0 }"
            :style="{ '--heat': heat(shared[row][column]) }"
            :tabindex="a === pair[0] && b === pair[1] ? 0 : -1"
            :aria-pressed="a === pair[0] && b === pair[1]"
            :aria-label="describe(a, b, shared[row][column])"
            :title="describe(a, b, shared[row][column])"
            @click="pair = [a, b]"
          >
            {{ shared[row][column] > 999 ? `${(shared[row][column] / 1000).toFixed(1)}k` : shared[row][column] || '·' }}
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
  background: color-mix(in srgb, var(--wave) var(--heat), var(--panel));
  letter-spacing: -0.04em;
  text-align: center;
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
