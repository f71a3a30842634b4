<script setup lang="ts">
import { Ellipsis, Library, Plus, Star } from '@lucide/vue';
import { computed } from 'vue';
import { FAVOURITES } from '../../shared/model.ts';
import { printTerm } from '../../shared/query/parse.ts';
import { useApp } from '../app/store.ts';
import { deleteCollection, nameCollection, shownCollection, termOf, titleOf } from '../collections/actions.ts';
import { browse } from '../results/places.ts';
import IconButton from '../ui/IconButton.vue';
import { openMenu } from '../ui/menu.ts';
import SideItem from './SideItem.vue';

const app = useApp();
const shown = computed(shownCollection);

function showMenu(event: MouseEvent, name: string): void {
  if (name === FAVOURITES) return;
  openMenu(event, [
    { label: 'Rename…', run: () => nameCollection({ collection: name }) },
    { label: 'Delete', run: () => deleteCollection(name) },
  ]);
}
</script>

<template>
  <div class="title line">
    <h2 class="heading grow">Collections</h2>
    <IconButton :icon="Plus" label="New collection" @click="nameCollection({ ids: [] })" />
  </div>
  <div v-for="{ name, size } in app.state.collections" :key="name" class="collection line">
    <SideItem
      class="grow"
      :label="titleOf(name)"
      :icon="name === FAVOURITES ? Star : Library"
      :count="size"
      :aria-current="shown === name"
      @click="browse(printTerm(termOf(name)))"
      @contextmenu.prevent="showMenu($event, name)"
    />
    <IconButton
      v-if="name !== FAVOURITES"
      :icon="Ellipsis"
      :label="`Rename or delete ${name}`"
      aria-haspopup="menu"
      @click="showMenu($event, name)"
    />
  </div>
</template>

<style scoped>
.title {
  padding-left: 10px;
}

.collection {
  gap: 0;
}

.collection > * {
  height: var(--item-height);
}
</style>
