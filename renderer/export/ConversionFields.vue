<script setup lang="ts">
/** Two rows of a form. Exports, renders and drags share the one remembered rate and peak. */
import { computed } from 'vue';
import { rateName } from '../../shared/audio/format.ts';
import { LOWEST_PEAK, RATES } from '../../shared/conversion.ts';
import { useApp } from '../app/store.ts';

const USUAL_PEAK = -1;
const choices = useApp().settings.exportChoices;
const normalizes = computed({
  get: () => choices.normalize !== null,
  set: (on) => (choices.normalize = on ? USUAL_PEAK : null),
});

/** A value that is half typed or out of range is not remembered, and the form refuses to be sent with it. */
function setPeak({ target }: Event): void {
  const field = target as HTMLInputElement;
  if (field.validity.valid) choices.normalize = field.valueAsNumber;
}
</script>

<template>
  <label for="rate" class="muted">Rate</label>
  <div class="line">
    <select id="rate" v-model="choices.rate" class="field">
      <option :value="null">As stored</option>
      <option v-for="rate in RATES" :key="rate" :value="rate">{{ rateName(rate) }}</option>
    </select>
    <span class="small muted">Dragged files get this rate and peak too.</span>
  </div>
  <span class="muted">Peak</span>
  <div class="peak line">
    <label class="line"><input v-model="normalizes" type="checkbox" /> Normalize each file</label>
    <label v-if="normalizes" class="line">
      to
      <input
        :value="choices.normalize"
        class="field"
        type="number"
        step="any"
        :min="LOWEST_PEAK"
        max="0"
        required
        @change="setPeak"
      />
      dBFS
    </label>
  </div>
</template>

<style scoped>
.peak {
  height: 28px;
}

input.field {
  width: 72px;
}
</style>
