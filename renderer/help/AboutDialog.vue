<script setup lang="ts">
import logo from '../../build/icons/icon.svg';
import { useApp } from '../app/store.ts';
import ModalDialog from '../ui/ModalDialog.vue';

const app = useApp();
</script>

<template>
  <ModalDialog title="About Oni Sounds" :width="420">
    <div class="line">
      <img :src="logo" alt="" width="64" height="64" />
      <div>
        <h3>Oni Sounds {{ app.state.version }}</h3>
        <p class="muted">A browser for the sounds of Bungie's Oni.</p>
      </div>
    </div>
    <p>It is unofficial, ships no game content, only ever reads game files, and never uses the network.</p>
    <p class="muted small">
      MIT licence. The formats are known from the OniGalore wiki, OpenOni's notes and OniSplit. It holds mpg123 and
      codec-parser (LGPL), the Lucide icons, the Inter typeface and other libraries. Help › Licences has their copyright
      notices and licences.
    </p>
  </ModalDialog>
</template>
