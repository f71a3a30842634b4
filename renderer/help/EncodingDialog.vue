<script setup lang="ts">
import { ref } from 'vue';
import { DEFAULT_ENCODING, ENCODINGS } from '../../shared/formats/subtitles.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import { closeDialog } from '../ui/dialogs.ts';
import { useLatest } from '../ui/latest.ts';
import ModalDialog from '../ui/ModalDialog.vue';

const app = useApp();
const chosen = ref(app.install?.encoding ?? DEFAULT_ENCODING);
const previews = useLatest(
  () => app.revision,
  () => call('encodingPreviews'),
);

async function apply(): Promise<void> {
  await call('setEncoding', chosen.value);
  closeDialog();
}
</script>

<template>
  <ModalDialog title="Subtitle encoding" :width="540" @submit="apply">
    <p class="muted">
      Oni's files don't name their encoding.
      {{
        previews?.[chosen]?.length
          ? 'Choose the one in which this install reads right.'
          : 'All text in this install is plain ASCII, so each reads the same.'
      }}
    </p>
    <div role="radiogroup" aria-label="Encoding">
      <label v-for="(label, name) in ENCODINGS" :key="name" class="choice line">
        <input v-model="chosen" type="radio" name="encoding" :value="name" />
        <span class="grow stack">
          {{ label }}
          <span class="clip small muted">{{ previews?.[name].join(' / ') }}</span>
        </span>
      </label>
    </div>
    <template #footer>
      <button type="button" class="button" @click="closeDialog">Cancel</button>
      <button class="button primary">Use for this install</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.choice {
  gap: 12px;
  padding: 6px 10px;
  border-radius: var(--radius);
}

.choice:has(:checked) {
  background: var(--selected);
}
</style>
