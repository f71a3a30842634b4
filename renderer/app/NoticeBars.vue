<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue';
import { computed, reactive } from 'vue';
import { count } from '../../shared/text.ts';
import IconButton from '../ui/IconButton.vue';
import { call } from './bridge.ts';
import { run } from './commands.ts';
import { useNavigation } from './navigation.ts';
import { useApp } from './store.ts';

interface Notice {
  text: string;
  action?: { label: string; run: () => unknown };
}

const app = useApp();
const dismissed = reactive(new Set<string>());
// A dismissed failure is shown again if it happens again.
app.$subscribe(() => app.state.opening && dismissed.clear());

const notices = computed(() => {
  const { warnings, failure, recent, unfinished, install } = app.state;
  const all: Notice[] = warnings.map((text) => ({ text }));
  if (install && failure) {
    const { id } = failure.place;
    const forget = { label: 'Remove from Recent', run: () => call('forget', id) };
    all.push({ text: failure.cause, action: recent.some((place) => place.id === id) ? forget : undefined });
  }
  if (install?.unreadable.length) {
    const [file, ...others] = install.unreadable;
    const files = others.length > 0 ? `${file} and ${count(others.length, 'other file')}` : file;
    const show = (): void => useNavigation().go({ page: 'problems', scope: 'error' });
    all.push({
      text: `${files} can't be read in full, so some sounds are missing.`,
      action: { label: 'See why', run: show },
    });
  }
  if (unfinished && !app.progress.index) {
    const text = 'Indexing was cancelled, so some sounds, waveforms or near duplicates are not shown.';
    all.push({ text, action: { label: 'Finish indexing', run: () => call('resume') } });
  }
  if (install?.encodingInDoubt) {
    const text =
      "Some subtitles are not plain ASCII, and the files don't name their encoding. They are shown as Mac Roman.";
    all.push({ text, action: { label: 'Choose the encoding…', run: () => run('encoding') } });
  }
  return all.filter(({ text }) => !dismissed.has(text));
});
</script>

<template>
  <div v-for="{ text, action } in notices" :key="text" class="notice line" role="alert">
    <TriangleAlert class="warning" />
    <span class="grow selectable">{{ text }}</span>
    <button v-if="action" class="button" @click="action.run">{{ action.label }}</button>
    <IconButton :icon="X" label="Dismiss" @click="dismissed.add(text)" />
  </div>
</template>

<style scoped>
.notice {
  flex: none;
  padding: 5px 10px 5px 14px;
  border-bottom: 1px solid var(--line);
  background: color-mix(in srgb, var(--warning) 10%, var(--page));
}
</style>
