<script setup lang="ts">
import { SYNTAX } from '../../shared/query/syntax.ts';
import ModalDialog from '../ui/ModalDialog.vue';
</script>

<template>
  <ModalDialog title="Search syntax" :width="520">
    <dl class="facts">
      <template v-for="[example, meaning] in SYNTAX" :key="example">
        <dt>
          <code class="selectable">{{ example }}</code>
        </dt>
        <dd>{{ meaning }}</dd>
      </template>
    </dl>
  </ModalDialog>
</template>

<style scoped>
.facts {
  gap: 6px 24px;
  font-size: 13px;
}

code {
  color: var(--accent);
}
</style>
