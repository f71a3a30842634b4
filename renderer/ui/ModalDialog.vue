<script setup lang="ts">
import { X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import { closeDialog } from './dialogs.ts';
import IconButton from './IconButton.vue';

const { width = 460, busy } = defineProps<{ title: string; width?: number; busy?: boolean }>();
defineEmits<{ submit: [] }>();

const dialog = useTemplateRef('dialog');
onMounted(() => dialog.value?.showModal());
// A control loses the focus while it is disabled.
watch(
  () => busy,
  () => !busy && document.activeElement === document.body && dialog.value?.querySelector('input')?.focus(),
  { flush: 'post' },
);
// Closing, rather than just removing it, gives the focus back.
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog
    ref="dialog"
    aria-labelledby="dialog-title"
    :style="{ width: `${width}px` }"
    :closedby="busy ? 'none' : 'closerequest'"
    @cancel="closeDialog"
  >
    <form class="stack" @submit.prevent="$emit('submit')">
      <h2 id="dialog-title">{{ title }}</h2>
      <div class="body stack"><slot /></div>
      <div v-if="$slots.footer" class="footer line"><slot name="footer" /></div>
      <IconButton class="close" type="button" :icon="X" label="Close" :disabled="busy" @click="closeDialog" />
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  max-height: none;
  margin: auto;
  padding: 0;
  border: 1px solid var(--line-strong);
  border-radius: 10px;
  background: var(--panel);
  box-shadow: var(--shadow);
  color: inherit;
}

dialog::backdrop {
  background: var(--backdrop);
}

form {
  max-height: calc(100vh - 28px);
}

h2 {
  padding: 14px 48px 10px 20px;
  font-size: 15px;
}

.close {
  position: absolute;
  top: 12px;
  right: 12px;
}

.body {
  gap: 12px;
  padding: 4px 20px 16px;
  overflow: auto;
}

.footer {
  flex: none;
  justify-content: flex-end;
  min-height: 54px;
  padding: 0 20px;
  border-top: 1px solid var(--line);
}
</style>
