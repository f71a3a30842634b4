<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue';
import IconButton from './IconButton.vue';
import { toast } from './toasts.ts';

function act(): unknown {
  const action = toast.value?.action;
  toast.value = null;
  return action?.run();
}
</script>

<template>
  <div class="area" role="status">
    <div v-if="toast" class="toast line">
      <CircleAlert v-if="toast.failed" class="error" />
      <span class="selectable">{{ toast.text }}</span>
      <button v-if="toast.action" class="button" @click="act">{{ toast.action.label }}</button>
      <IconButton :icon="X" label="Dismiss" @click="toast = null" />
    </div>
  </div>
</template>

<style scoped>
.area {
  position: fixed;
  bottom: 156px;
  left: 50%;
  z-index: 5;
  translate: -50%;
}

.toast {
  max-width: 620px;
  padding: 6px 6px 6px 14px;
  border: 1px solid var(--line-strong);
  border-radius: 8px;
  background: var(--raised);
  box-shadow: var(--shadow);
}
</style>
