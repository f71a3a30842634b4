<script setup lang="ts">
import { computed, ref } from 'vue';
import { LIMITS } from '../../shared/limits.ts';
import { duration, levelList, withoutAif } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import { useChanges } from '../changes/store.ts';
import { closeDialog } from '../ui/dialogs.ts';
import { useLatest } from '../ui/latest.ts';
import ModalDialog from '../ui/ModalDialog.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';

const emit = defineEmits<{ choose: [id: number] }>();
const app = useApp();
const changes = useChanges();
const query = ref('');
const other = ref(false);
const sounds = useLatest(
  () => ({ query: query.value, other: other.value }),
  (request) => call('findSide', request),
);
const installs = computed(() => [
  { value: false, label: app.install?.name ?? '' },
  { value: true, label: changes.diff?.other ?? 'Another install: open one under Changes', disabled: !changes.diff },
]);

function choose(id: number | null | undefined): void {
  if (typeof id !== 'number') return;
  emit('choose', id);
  closeDialog();
}

/** Asks anew, since Enter can come before the list has caught up with the typing. */
async function chooseFirst(): Promise<void> {
  choose((await call('findSide', { query: query.value, other: other.value })).at(0)?.id);
}
</script>

<template>
  <ModalDialog title="Compare with" :width="520" @submit="chooseFirst">
    <div><SegmentedControl v-model="other" label="Install" :segments="installs" /></div>
    <input
      v-model="query"
      class="field"
      aria-label="Find a sound"
      placeholder="Find a sound"
      :maxlength="LIMITS.queryLength"
      autofocus
    />
    <div class="sounds">
      <button v-for="sound in sounds" :key="sound.id" type="button" class="sound line" @click="choose(sound.id)">
        <span class="clip">{{ withoutAif(sound.name) }}</span>
        <span class="grow clip small muted">{{ levelList(sound.levels) }}</span>
        <span class="figure small muted">{{ duration(sound.frames / sound.rate) }}</span>
      </button>
      <p v-if="sounds?.length === 0" class="muted">No sound matches.</p>
    </div>
    <template #footer>
      <button type="button" class="button" @click="call('chooseAudioFile').then(choose)">An audio file…</button>
      <span class="grow" />
      <button type="button" class="button" @click="closeDialog">Cancel</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.field {
  flex: none;
}

.sounds {
  height: 260px;
  overflow: auto;
}

.sound {
  width: 100%;
  height: 26px;
  padding: 0 10px;
  border-radius: var(--radius);
}

.sound:hover {
  background: var(--hover);
}
</style>
