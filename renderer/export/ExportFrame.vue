<script setup lang="ts">
/** What exporting sounds and rendering cues share: the folder, overwriting, the fold, progress and the summary. */
import { FolderOpen } from '@lucide/vue';
import { ref, shallowRef } from 'vue';
import type { ExportSummary } from '../../shared/export.ts';
import { messageOf } from '../../shared/formats/damage.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import { closeDialog } from '../ui/dialogs.ts';
import ModalDialog from '../ui/ModalDialog.vue';
import TaskProgress from '../ui/TaskProgress.vue';
import ExportOutcome from './ExportOutcome.vue';

const { write } = defineProps<{
  title: string;
  /** What will be written, in a few words. */
  total: string;
  /** What will not be written, though the user may expect it. */
  note?: string;
  empty: boolean;
  write: (overwrite: boolean) => Promise<ExportSummary>;
}>();

const app = useApp();
const overwrite = ref(false);
const busy = ref(false);
const failure = ref('');
const summary = shallowRef<ExportSummary | null>(null);

async function submit(): Promise<void> {
  if (summary.value) return closeDialog();
  [busy.value, failure.value] = [true, ''];
  try {
    summary.value = await write(overwrite.value);
  } catch (error) {
    failure.value = messageOf(error);
  } finally {
    busy.value = false;
  }
}

/** The browser can't point at a wrong value that is folded away. */
function unfold({ currentTarget }: Event): void {
  (currentTarget as HTMLDetailsElement).open = true;
}

function focus(element: unknown): void {
  if (element instanceof HTMLElement && summary.value) element.focus();
}
</script>

<template>
  <ModalDialog :title="title" :width="600" :busy="busy" @submit="submit">
    <ExportOutcome v-if="summary" :summary="summary" />
    <template v-else>
      <fieldset class="form" :disabled="busy">
        <slot />
        <span class="muted">To</span>
        <div class="folder line">
          <span class="path field grow clip" :title="app.state.exportFolder">{{ app.state.exportFolder }}</span>
          <button type="button" class="button" @click="call('chooseExportFolder')">Change…</button>
        </div>
        <span />
        <label class="line"><input v-model="overwrite" type="checkbox" /> Replace existing files that differ</label>
      </fieldset>
      <details v-if="$slots.more" @invalid.capture="unfold">
        <summary class="muted">More options</summary>
        <fieldset class="form" :disabled="busy"><slot name="more" /></fieldset>
      </details>
      <slot name="preview" />
      <p v-if="note" class="warning">{{ note }}</p>
      <p v-if="failure" class="error selectable" role="alert">{{ failure }}</p>
    </template>
    <template #footer>
      <template v-if="summary">
        <button type="button" class="button" @click="call('showExport')"><FolderOpen /> Show in folder</button>
        <button :ref="focus" class="button primary">Done</button>
      </template>
      <TaskProgress v-else-if="busy" class="grow" :progress="app.progress.export" @cancel="call('cancel', 'export')" />
      <template v-else>
        <span class="grow muted" role="status">{{ total }}</span>
        <button type="button" class="button" @click="closeDialog">Cancel</button>
        <button class="button primary" :disabled="empty" autofocus>Export</button>
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
fieldset {
  min-width: 0;
  padding: 0;
  border: 0;
  grid-template-columns: 64px minmax(0, 1fr);
}

summary {
  width: fit-content;
}

details fieldset {
  margin-top: 9px;
}

.folder {
  width: 100%;
}

.path {
  background: none;
  line-height: 26px;
}
</style>
