<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { defineAsyncComponent, watch, watchEffect } from 'vue';
import { useDuplicates } from '../duplicates/store.ts';
import { usePlayer } from '../player/store.ts';
import { closeDialog, dialog } from '../ui/dialogs.ts';
import { focusList, useFocusKeeper } from '../ui/keyboard.ts';
import { menu } from '../ui/menu.ts';
import ToastArea from '../ui/ToastArea.vue';
import WelcomePage from '../welcome/WelcomePage.vue';
import { call } from './bridge.ts';
import { useCommands } from './commands.ts';
import DropTarget from './DropTarget.vue';
import NoticeBars from './NoticeBars.vue';
import { useRest } from './rest.ts';
import { useApp } from './store.ts';
import WorkSpace from './WorkSpace.vue';

const PopupMenu = defineAsyncComponent(() => import('../ui/PopupMenu.vue'));
const app = useApp();
const rest = useRest();
useCommands();

// What the first clicks will need is made ready as soon as the window has nothing else to do.
watch(
  () => rest.revision,
  () => (usePlayer().prepare(), useDuplicates(), call('wake')),
  { once: true },
);

watchEffect(() => {
  document.documentElement.dataset.theme = app.settings.theme;
  document.title = app.install ? `${app.install.name} – Oni Sounds` : 'Oni Sounds';
});

// A dialog's choices belong to the install that it was opened on. A running export keeps its progress and summary.
app.onOpen(() => app.progress.export ?? closeDialog());

useFocusKeeper();

// A clicked button doesn't keep the focus, so Space and the arrows go on serving the list and the player.
useEventListener('mousedown', (event) => {
  if (dialog.value || !(event.target as Element).closest('button, [data-keeps-keys]')) return;
  event.preventDefault();
  focusList();
});
</script>

<template>
  <div class="app stack">
    <WorkSpace v-if="app.install" />
    <template v-else>
      <NoticeBars />
      <WelcomePage />
    </template>
    <ToastArea />
    <DropTarget />
    <PopupMenu v-if="menu" :key="`${menu.at.x} ${menu.at.y}`" />
    <component :is="dialog.component" v-if="dialog" v-bind="dialog.props" />
  </div>
</template>

<style scoped>
.app {
  height: 100%;
}
</style>
