<script setup lang="ts">
import { COMMANDS, type Command, type CommandName } from '../../shared/commands.ts';
import { keysText } from '../ui/keyboard.ts';
import ModalDialog from '../ui/ModalDialog.vue';

const of = (...names: CommandName[]): Command[] => names.map((name) => COMMANDS[name]);

const SECTIONS: Record<string, Command[]> = {
  Find: [
    ...of('open', 'openFile', 'find'),
    { label: 'Audition, Also from Search', keys: 'Down' },
    { label: 'Extend the Selection', keys: 'Shift+Down' },
    ...of('selectAll'),
    { label: 'Menu of the Row', keys: 'Shift+F10' },
    ...of('back', 'forward', 'inspector', 'shortcuts'),
  ],
  Play: of('playPause', 'replay', 'stop', 'ending', 'seekBack', 'seekForward', 'loop', 'inGame', 'autoplay'),
  'Range and zoom': of('rangeStart', 'rangeEnd', 'clearRange', 'zoomIn', 'zoomOut', 'zoomAll', 'spectrogram'),
  Compare: of('similar', 'compare', 'flip', 'difference'),
  Mod: of('replace', 'buildMod'),
  'Keep and hand off': of('favourite', 'remove', 'undo', 'copyNames', 'copyText', 'export'),
};
</script>

<template>
  <ModalDialog title="Keyboard shortcuts" :width="900">
    <div class="sheet">
      <section v-for="(commands, title) in SECTIONS" :key="title">
        <h3 class="heading">{{ title }}</h3>
        <p v-for="{ label, keys = '' } in commands" :key="label" class="line">
          <span class="grow">{{ label.replace('…', '') }}</span>
          <kbd>{{ keysText(keys) }}</kbd>
        </p>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.sheet {
  columns: 3;
  gap: 28px;
}

section {
  padding-bottom: 14px;
  break-inside: avoid;
}

p {
  height: 25px;
  font-size: 12.5px;
}
</style>
