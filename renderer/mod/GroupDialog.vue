<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, reactive } from 'vue';
import type { GroupFields } from '../../shared/formats/cues.ts';
import { MOD_LIMITS } from '../../shared/mod/limits.ts';
import type { GroupEdit } from '../../shared/mod/settings.ts';
import { call } from '../app/bridge.ts';
import { closeDialog } from '../ui/dialogs.ts';
import ModalDialog from '../ui/ModalDialog.vue';
import { useSubmit } from '../ui/submit.ts';
import { editMod } from './actions.ts';
import { variationName } from './new-name.ts';
import NumberField from './NumberField.vue';
import PermutationTable from './PermutationTable.vue';
import { useMod } from './store.ts';

const { group, fields } = defineProps<{ group: string; fields: GroupFields }>();
const mod = useMod();
const { volume, pitch, preventRepeats, permutations } = structuredClone(fields);
const edit = reactive({ volume, pitch, preventRepeats, permutations });
const added: { sound: string; file: number }[] = [];
const edited = computed(() => mod.report?.cues.some(({ kind, name }) => kind === 'group' && name === group));

/** A variation starts with the weight, volume and pitch of the last sound. */
async function addVariation(): Promise<void> {
  const file = await call('chooseAudioFile');
  if (file === null) return;
  const taken = [...Object.keys(mod.state?.project?.settings.newSounds ?? {}), ...added.map(({ sound }) => sound)];
  const sound = variationName(group, taken);
  const { weight = 10, volume = { min: 1, max: 1 }, pitch = { min: 1, max: 1 } } = edit.permutations.at(-1) ?? {};
  added.push({ sound, file });
  edit.permutations.push({ sound, weight, volume: { ...volume }, pitch: { ...pitch } });
}

async function save(next: GroupEdit | null): Promise<void> {
  const variations = added.filter(({ sound }) => next?.permutations?.some((one) => one.sound === sound));
  await editMod({ kind: 'group', group, edit: next, variations });
  closeDialog();
}

const { busy, failure, submit } = useSubmit(() => save(edit));
</script>

<template>
  <ModalDialog :title="`Group ${group}`" :width="680" :busy="busy" @submit="submit">
    <div class="whole line">
      <label class="line">Volume <NumberField v-model="edit.volume" label="Volume" :max="MOD_LIMITS.volume" /></label>
      <label class="line">
        Pitch <NumberField v-model="edit.pitch" label="Pitch" :min="MOD_LIMITS.lowestPitch" :max="MOD_LIMITS.pitch" />
      </label>
      <label class="line"><input v-model="edit.preventRepeats" type="checkbox" /> Avoid repeats</label>
    </div>
    <PermutationTable v-model="edit.permutations" />
    <div class="line">
      <button type="button" class="button" @click="addVariation"><Plus /> Add a variation…</button>
      <p class="small muted">The game picks one sound by weight, with a volume and a pitch from its ranges.</p>
    </div>
    <p v-if="failure" class="error selectable" role="alert">{{ failure }}</p>
    <template #footer>
      <button v-if="edited" type="button" class="button" :disabled="busy" @click="save(null)">Use the original</button>
      <span class="grow" />
      <button type="button" class="button" :disabled="busy" @click="closeDialog">Cancel</button>
      <button class="button primary" :disabled="busy || edit.permutations.length === 0">Save</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.whole {
  gap: 20px;
}
</style>
