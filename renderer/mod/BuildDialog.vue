<script setup lang="ts">
import { CircleCheck, FolderOpen } from '@lucide/vue';
import { computed, reactive, shallowRef } from 'vue';
import { MOD_LIMITS } from '../../shared/mod/limits.ts';
import { contentsOf, errorsOf, type Built } from '../../shared/mod/report.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import { closeDialog } from '../ui/dialogs.ts';
import ModalDialog from '../ui/ModalDialog.vue';
import TaskProgress from '../ui/TaskProgress.vue';
import RemarkList from './RemarkList.vue';
import { useMod } from './store.ts';
import { useSubmit } from './submit.ts';

const app = useApp();
const mod = useMod();
const { name, number, author } = mod.report ?? {};
const identity = reactive({ name, number, author });
const built = shallowRef<Built | null>(null);
const done = computed(() => built.value?.written);
const report = computed(() => built.value ?? mod.report);
const remarks = computed(() => report.value?.remarks.filter(({ severity }) => severity !== 'note') ?? []);
const blocked = computed(() => !mod.report || errorsOf(mod.report).length > 0 || contentsOf(mod.report) === '');

const { busy, failure, submit } = useSubmit(async () => {
  if (done.value) closeDialog();
  else built.value = await call('buildMod', identity);
});
</script>

<template>
  <ModalDialog title="Build the package" :width="600" :busy="busy" @submit="submit">
    <template v-if="built && done">
      <div class="outcome line" role="status">
        <CircleCheck class="good" />
        <div class="grow">
          <h3>Built {{ built.folder }} with {{ contentsOf(built) }}</h3>
          <p class="muted selectable">{{ built.path }}</p>
        </div>
      </div>
      <p>It is for Windows and the Mac. Put it into the packages folder of the Anniversary Edition's installer.</p>
    </template>
    <fieldset v-else class="form" :disabled="busy">
      <label class="muted" for="mod-name">Name</label>
      <input id="mod-name" v-model.trim="identity.name" class="field wide" required pattern=".*\S.*" maxlength="200" />
      <label class="muted" for="mod-number">Number</label>
      <div class="line">
        <input
          id="mod-number"
          v-model="identity.number"
          class="field"
          type="number"
          required
          :min="MOD_LIMITS.firstNumber"
          :max="MOD_LIMITS.lastNumber"
        />
        <span class="small muted">Sound mods use 60000 to 69999. Take one that no other mod has.</span>
      </div>
      <label class="muted" for="mod-author">Author</label>
      <input id="mod-author" v-model.trim="identity.author" class="field wide" maxlength="200" />
      <span class="muted">To</span>
      <div class="line wide">
        <span class="path field grow clip" :title="mod.state?.outFolder">{{ mod.state?.outFolder }}</span>
        <button type="button" class="button" @click="call('chooseModFolder')">Change…</button>
      </div>
    </fieldset>
    <RemarkList label="Errors and warnings" :remarks="remarks" with-place />
    <p v-if="failure" class="error selectable" role="alert">{{ failure }}</p>
    <template #footer>
      <template v-if="done">
        <button type="button" class="button" @click="call('showMod', 'package')"><FolderOpen /> Show in folder</button>
        <button :ref="(button) => (button as HTMLElement | null)?.focus()" class="button primary">Done</button>
      </template>
      <TaskProgress v-else-if="busy" class="grow" :progress="app.progress.build" @cancel="call('cancel', 'build')" />
      <template v-else>
        <span class="grow muted" role="status">{{
          (report && contentsOf(report)) || 'The project changes nothing.'
        }}</span>
        <button type="button" class="button" @click="closeDialog">Cancel</button>
        <button class="button primary" :disabled="blocked" autofocus>Build</button>
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
fieldset {
  min-width: 0;
  padding: 0;
  border: 0;
}

.wide {
  width: 100%;
}

.path {
  background: none;
  line-height: 26px;
}

.outcome {
  gap: 12px;
}

.outcome .lucide {
  width: 28px;
  height: 28px;
  stroke-width: 1.6;
}
</style>
