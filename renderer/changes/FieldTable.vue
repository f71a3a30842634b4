<script setup lang="ts">
import type { Change } from '../../shared/diff.ts';
import { fieldText } from '../../shared/formats/cue-fields.ts';

defineProps<{ change: Change; names: string[] }>();
</script>

<template>
  <section aria-label="Changed fields" tabindex="0">
    <table>
      <thead>
        <tr>
          <th
            v-for="(title, i) in [`${change.kind} ${change.name}`, ...names]"
            :key="i"
            class="small muted"
            scope="col"
          >
            {{ title }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ field, a, b } in change.fields" :key="field">
          <th scope="row">{{ field }}</th>
          <td class="error selectable">{{ fieldText(a) }}</td>
          <td class="good selectable">{{ fieldText(b) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
section {
  width: clamp(330px, 32vw, 560px);
  padding: 8px 12px;
  overflow: auto;
  border-left: 1px solid var(--line);
  background: var(--panel);
}

table {
  width: 100%;
  table-layout: fixed;
  text-align: left;
}

thead th:first-child {
  width: 44%;
}

th,
td {
  padding-right: 8px;
  overflow-wrap: anywhere;
  vertical-align: top;
}

tbody th {
  font-weight: 400;
}
</style>
