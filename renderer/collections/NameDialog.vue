<script setup lang="ts">
import { ref } from 'vue';
import { messageOf } from '../../shared/formats/damage.ts';
import { withCollectionRenamed } from '../../shared/query/edit.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { closeDialog } from '../ui/dialogs.ts';
import ModalDialog from '../ui/ModalDialog.vue';

const { collection, ids = [] } = defineProps<{ collection?: string; ids?: number[] }>();
const name = ref(collection ?? '');
const failure = ref('');

async function save(): Promise<void> {
  try {
    if (collection) await call('renameCollection', { collection, name: name.value });
    else await call('createCollection', { name: name.value, ids });
    if (collection) useNavigation().rewriteQueries((query) => withCollectionRenamed(query, collection, name.value));
    closeDialog();
  } catch (error) {
    failure.value = messageOf(error);
  }
}
</script>

<template>
  <ModalDialog :title="collection ? 'Rename collection' : 'New collection'" :width="360" @submit="save">
    <input v-model.trim="name" class="field" aria-label="Name" placeholder="Name" maxlength="100" autofocus />
    <p v-if="failure" class="error" role="alert">{{ failure }}</p>
    <template #footer>
      <button type="button" class="button" @click="closeDialog">Cancel</button>
      <button class="button primary" :disabled="!name">{{ collection ? 'Rename' : 'Create' }}</button>
    </template>
  </ModalDialog>
</template>
