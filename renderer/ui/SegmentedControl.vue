<script setup lang="ts" generic="Value">
import { figure } from '../../shared/text.ts';

export interface Segment<Value> {
  value: Value;
  label: string;
  count?: number;
  disabled?: boolean;
}

defineProps<{ label: string; segments: Segment<Value>[] }>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <div class="segments" role="group" :aria-label="label">
    <button
      v-for="segment in segments"
      :key="segment.label"
      type="button"
      :aria-pressed="segment.value === chosen"
      :disabled="segment.disabled"
      @click="chosen = segment.value"
    >
      {{ segment.label }}
      <span v-if="segment.count !== undefined" class="figure muted">{{ figure(segment.count) }}</span>
    </button>
  </div>
</template>

<style scoped>
.segments {
  display: inline-flex;
  flex-wrap: wrap;
  padding: 2px;
  border-radius: 7px;
  background: var(--sunken);
}

button {
  height: 24px;
  padding: 0 8px;
  border-radius: 5px;
  color: var(--muted);
  font-size: 12px;
  font-weight: 500;
  white-space: nowrap;
}

button:enabled:hover {
  color: var(--text);
}

button[aria-pressed='true'] {
  background: var(--raised);
  box-shadow: 0 0 0 1px var(--line-strong);
  color: var(--text);
}

.figure {
  margin-left: 2px;
  padding: 0 5px;
  border-radius: 8px;
  background: var(--hover);
  font-size: 11px;
  font-weight: 400;
}
</style>
