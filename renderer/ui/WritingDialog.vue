<script setup lang="ts">
/** A dialog that writes files. Its footer offers to start, then shows the progress, and at last offers the folder. */
import { FolderOpen } from '@lucide/vue';
import type { Progress } from '../../shared/progress.ts';
import { closeDialog } from './dialogs.ts';
import ModalDialog from './ModalDialog.vue';
import { useSubmit } from './submit.ts';
import TaskProgress from './TaskProgress.vue';

const { done, write } = defineProps<{
  title: string;
  /** The label of the button that starts the work. */
  action: string;
  /** What will be written, in a few words. */
  total: string;
  blocked: boolean;
  done: boolean;
  progress: Progress | null;
  write: () => Promise<void>;
}>();
defineEmits<{ cancel: []; showFolder: [] }>();

const { busy, failure, submit } = useSubmit(async () => (done ? closeDialog() : write()));

function focus(element: unknown): void {
  if (element instanceof HTMLElement) element.focus();
}
</script>

<template>
  <ModalDialog :title="title" :width="600" :busy="busy" @submit="submit">
    <slot :busy="busy" />
    <p v-if="failure" class="error selectable" role="alert">{{ failure }}</p>
    <template #footer>
      <template v-if="done">
        <button type="button" class="button" @click="$emit('showFolder')"><FolderOpen /> Show in folder</button>
        <button :ref="focus" class="button primary">Done</button>
      </template>
      <TaskProgress v-else-if="busy" class="grow" :progress="progress" @cancel="$emit('cancel')" />
      <template v-else>
        <span class="grow muted" role="status">{{ total }}</span>
        <button type="button" class="button" @click="closeDialog">Cancel</button>
        <button class="button primary" :disabled="blocked" autofocus>{{ action }}</button>
      </template>
    </template>
  </ModalDialog>
</template>
