<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue';
import { useTemplateRef, watch } from 'vue';
import IconButton from './IconButton.vue';
import { toast } from './toasts.ts';

// Shown anew for each message, the area lies above any dialog.
const area = useTemplateRef('area');
watch([toast, area], () => [false, true].forEach((shown) => area.value?.togglePopover(shown)));

function act(): unknown {
  const action = toast.value?.action;
  toast.value = null;
  return action?.run();
}
</script>

<template>
  <div ref="area" class="area" role="status" popover="manual">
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
  inset: auto auto calc(anchor(--player top, 24px) + 12px) 50%;
  padding: 0;
  overflow: visible;
  border: 0;
  background: none;
  color: inherit;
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
