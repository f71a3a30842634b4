<script setup lang="ts">
/** What exporting sounds and rendering cues share: the folder, overwriting, the fold and the summary. */
import { ref, shallowRef } from 'vue';
import type { ExportSummary } from '../../shared/export.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import FolderField from '../ui/FolderField.vue';
import WritingDialog from '../ui/WritingDialog.vue';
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
const summary = shallowRef<ExportSummary | null>(null);

async function start(): Promise<void> {
  summary.value = await write(overwrite.value);
}

/** The browser can't point at a wrong value that is folded away. */
function unfold({ currentTarget }: Event): void {
  (currentTarget as HTMLDetailsElement).open = true;
}
</script>

<template>
  <WritingDialog
    v-slot="{ busy }"
    :title="title"
    action="Export"
    :total="total"
    :blocked="empty"
    :done="summary !== null"
    :progress="app.progress.export"
    :write="start"
    @cancel="call('cancel', 'export')"
    @show-folder="call('showExport')"
  >
    <ExportOutcome v-if="summary" :summary="summary" />
    <template v-else>
      <fieldset class="form" :disabled="busy">
        <slot />
        <FolderField :path="app.state.exportFolder" @choose="call('chooseExportFolder')" />
        <span />
        <label class="line"><input v-model="overwrite" type="checkbox" /> Replace existing files that differ</label>
      </fieldset>
      <details v-if="$slots.more" @invalid.capture="unfold">
        <summary class="muted">More options</summary>
        <fieldset class="form" :disabled="busy"><slot name="more" /></fieldset>
      </details>
      <slot name="preview" />
      <p v-if="note" class="warning">{{ note }}</p>
    </template>
  </WritingDialog>
</template>

<style scoped>
fieldset {
  grid-template-columns: 64px minmax(0, 1fr);
}

summary {
  width: fit-content;
}

details fieldset {
  margin-top: 9px;
}
</style>
