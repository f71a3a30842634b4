<script setup lang="ts">
import { ref } from 'vue';
import { NEW_NAME, type NewUse } from '../../shared/mod/limits.ts';
import { withoutAif } from '../../shared/text.ts';
import { useNavigation } from '../app/navigation.ts';
import { closeDialog } from '../ui/dialogs.ts';
import ModalDialog from '../ui/ModalDialog.vue';
import { useSubmit } from '../ui/submit.ts';
import SegmentedControl, { type Segment } from '../ui/SegmentedControl.vue';
import { editMod } from './actions.ts';
import { newName } from './new-name.ts';

const { file, fileName } = defineProps<{ file: number; fileName: string }>();

const USES: (Segment<NewUse> & { text: string })[] = [
  { value: 'effect', label: 'Effect', text: 'It is played once, in mono.' },
  { value: 'line', label: 'Line', text: 'It is played once as dialogue, in mono, with its subtitle.' },
  { value: 'music', label: 'Music loop', text: 'It repeats until a script stops it.' },
];

const name = ref(newName(fileName.replace(/\.\w+$/, '')));
const use = ref<NewUse>('effect');
const subtitle = ref('');

const { busy, failure, submit } = useSubmit(async () => {
  if (!NEW_NAME.pattern.test(name.value)) throw new Error(`${NEW_NAME.rule}.`);
  const sound = `${withoutAif(name.value)}.aif`;
  await editMod({
    kind: 'add',
    sound,
    file,
    use: use.value,
    subtitle: (use.value === 'line' && subtitle.value) || undefined,
  });
  closeDialog();
  useNavigation().go({ page: 'mod', selected: `sound ${sound}` });
});
</script>

<template>
  <ModalDialog title="New sound" :busy="busy" @submit="submit">
    <div class="form">
      <span class="muted">File</span>
      <span class="selectable">{{ fileName }}</span>
      <label class="muted" for="new-name">Name</label>
      <input id="new-name" v-model.trim="name" class="field" maxlength="31" spellcheck="false" autofocus />
      <span class="muted">Use</span>
      <SegmentedControl v-model="use" label="Use" :segments="USES" />
      <template v-if="use === 'line'">
        <label class="muted" for="new-subtitle">Subtitle</label>
        <input id="new-subtitle" v-model.trim="subtitle" class="field" maxlength="2000" placeholder="Speaker:  words" />
      </template>
    </div>
    <p class="small muted">
      {{ USES.find(({ value }) => value === use)?.text }} Its details will show the line that starts it in a script.
    </p>
    <p v-if="failure" class="error selectable" role="alert">{{ failure }}</p>
    <template #footer>
      <button type="button" class="button" :disabled="busy" @click="closeDialog">Cancel</button>
      <button class="button primary" :disabled="busy">Add</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
input {
  width: 100%;
}
</style>
