<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import type { Permutation } from '../../shared/formats/cues.ts';
import { MOD_LIMITS } from '../../shared/mod/limits.ts';
import { odds } from '../../shared/playback/rules.ts';
import { withoutAif } from '../../shared/text.ts';
import IconButton from '../ui/IconButton.vue';
import NumberField from './NumberField.vue';

const permutations = defineModel<Permutation[]>({ required: true });
const chances = computed(() => odds(permutations.value.map(({ weight }) => Number(weight))));
</script>

<template>
  <table>
    <thead class="small muted">
      <tr>
        <th class="sound">Sound</th>
        <th colspan="2">Weight</th>
        <th>Volume</th>
        <th>Pitch</th>
        <th><span class="unseen">Remove</span></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(one, i) in permutations" :key="i">
        <td class="sound clip" :title="one.sound">{{ withoutAif(one.sound) }}</td>
        <td><NumberField v-model="one.weight" :label="`Weight of ${one.sound}`" step="1" :max="2 ** 32 - 1" /></td>
        <td class="figure small muted">{{ Math.round(chances[i] * 100) }}%</td>
        <td v-for="field in ['volume', 'pitch'] as const" :key="field">
          <NumberField
            v-model="one[field].min"
            :label="`Lowest ${field} of ${one.sound}`"
            :min="field === 'pitch' ? MOD_LIMITS.lowestPitch : 0"
            :max="Number(one[field].max)"
          />
          –
          <NumberField v-model="one[field].max" :label="`Highest ${field} of ${one.sound}`" :max="MOD_LIMITS[field]" />
        </td>
        <td>
          <IconButton
            v-if="permutations.length > 1"
            type="button"
            :icon="Trash2"
            :label="`Remove ${one.sound}`"
            @click="permutations = permutations.toSpliced(i, 1)"
          />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  border-collapse: collapse;
}

th {
  font-weight: 500;
  text-align: left;
}

th,
td {
  padding: 2px 10px 2px 0;
  white-space: nowrap;
}

.sound {
  width: 100%;
  max-width: 0;
}
</style>
