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
            class="small muted clip"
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
  flex: none;
  max-height: 35%;
  padding: 8px 12px;
  overflow: auto;
  border-top: 1px solid var(--line);
  background: var(--panel);
}

table {
  width: min(100%, 760px);
  table-layout: fixed;
  text-align: left;
}

tbody th {
  font-weight: 400;
}
</style>
