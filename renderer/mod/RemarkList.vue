<script setup lang="ts">
import { placeOf, type Remark } from '../../shared/mod/report.ts';
import { figure } from '../../shared/text.ts';
import { SEVERITY_ICONS } from '../ui/words.ts';

defineProps<{ label: string; remarks: Remark[]; withPlace?: boolean }>();

const MOST_LISTED = 100;
</script>

<template>
  <ul v-if="remarks.length > 0" :aria-label="label" :tabindex="withPlace ? 0 : undefined">
    <li v-for="(remark, i) in remarks.slice(0, MOST_LISTED)" :key="i" class="line">
      <component
        :is="SEVERITY_ICONS[remark.severity]"
        :class="remark.severity === 'note' ? 'muted' : remark.severity"
        role="img"
        :aria-label="remark.severity"
      />
      <span class="selectable">
        <b v-if="withPlace">{{ placeOf(remark) }}: </b>{{ remark.message }}
      </span>
    </li>
    <li v-if="remarks.length > MOST_LISTED" class="muted">and {{ figure(remarks.length - MOST_LISTED) }} more</li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  flex: none;
  gap: 6px;
  padding: 8px 10px;
  border-radius: var(--radius);
  background: var(--sunken);
  font-size: 12px;
}

ul[tabindex] {
  max-height: 140px;
  overflow: auto;
}

li {
  align-items: start;
}

b {
  font-weight: 600;
}

.lucide {
  width: 13px;
  height: 17px;
}
</style>
