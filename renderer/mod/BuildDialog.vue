<script setup lang="ts">
import { computed, reactive, shallowRef } from 'vue';
import { MOD_LIMITS } from '../../shared/mod/limits.ts';
import { contentsOf, errorsOf, type Built } from '../../shared/mod/report.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import FolderField from '../ui/FolderField.vue';
import WritingDialog from '../ui/WritingDialog.vue';
import WrittenHeading from '../ui/WrittenHeading.vue';
import RemarkList from './RemarkList.vue';
import { useMod } from './store.ts';

const app = useApp();
const mod = useMod();
const { name, number, author } = mod.report ?? {};
const identity = reactive({ name, number, author });
const built = shallowRef<Built | null>(null);
const done = computed(() => Boolean(built.value?.written));
const report = computed(() => built.value ?? mod.report);
const remarks = computed(() => report.value?.remarks.filter(({ severity }) => severity !== 'note') ?? []);
const blocked = computed(() => !mod.report || errorsOf(mod.report).length > 0 || contentsOf(mod.report) === '');

async function build(): Promise<void> {
  built.value = await call('buildMod', identity);
}
</script>

<template>
  <WritingDialog
    v-slot="{ busy }"
    title="Build the package"
    action="Build"
    :total="(report && contentsOf(report)) || 'The project changes nothing.'"
    :blocked="blocked"
    :done="done"
    :progress="app.progress.build"
    :write="build"
    @cancel="call('cancel', 'build')"
    @show-folder="call('showMod', 'package')"
  >
    <template v-if="built && done">
      <WrittenHeading :path="built.path">Built {{ built.folder }} with {{ contentsOf(built) }}</WrittenHeading>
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
      <FolderField :path="mod.state?.outFolder" @choose="call('chooseModFolder')" />
    </fieldset>
    <RemarkList label="Errors and warnings" :remarks="remarks" with-place />
  </WritingDialog>
</template>

<style scoped>
.wide {
  width: 100%;
}
</style>
