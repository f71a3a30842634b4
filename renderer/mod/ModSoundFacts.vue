<script setup lang="ts">
import { Columns2, Copy, Gamepad2, Music, Replace } from '@lucide/vue';
import { computed } from 'vue';
import type { SoundDetails } from '../../shared/details.ts';
import type { ModItem } from '../../shared/mod/api.ts';
import { MOD_LIMITS } from '../../shared/mod/limits.ts';
import type { ItemHandle } from '../../shared/model.ts';
import { call } from '../app/bridge.ts';
import { openComparison } from '../compare/actions.ts';
import { useAudition } from '../player/audition.ts';
import { copyText } from '../results/actions.ts';
import { useSelection } from '../results/selection-store.ts';
import IconButton from '../ui/IconButton.vue';
import { editMod, replaceSound } from './actions.ts';
import RemarkList from './RemarkList.vue';
import { useMod } from './store.ts';

const { details, item } = defineProps<{ details: SoundDetails; item?: ModItem }>();
const mod = useMod();
const audition = useAudition();
const sound = computed(() => mod.sounds.get(details.name));
const original = computed(() => item?.original ?? null);
const music = computed(() => details.category === 'music' && details.usedBy.find(({ kind }) => kind === 'ambient'));

function setGain({ target }: Event): unknown {
  const input = target as HTMLInputElement;
  return input.reportValidity() && editMod({ kind: 'gain', sound: details.name, gain: input.valueAsNumber });
}

function playInGame(): void {
  audition.inGame = true;
  audition.play();
}

async function playMusic(ambient: ItemHandle): Promise<void> {
  await audition.playWith(ambient, details.id);
  useSelection().follow(ambient);
}
</script>

<template>
  <div class="mod stack">
    <p v-if="sound" class="selectable small">{{ sound.file }}</p>
    <div v-if="item" class="buttons line">
      <button
        v-if="original !== null"
        class="button"
        title="Hear it side by side with the original"
        @click="openComparison(original, details.id)"
      >
        <Columns2 /> Compare
      </button>
      <button
        v-if="details.groups.length > 0"
        class="button"
        title="Hear it in its group, as the game will play it"
        @click="playInGame"
      >
        <Gamepad2 /> In game
      </button>
      <button v-if="music" class="button" :title="`Play all of ${music.name}`" @click="playMusic(music)">
        <Music /> In its music
      </button>
    </div>
    <div v-if="sound" class="buttons line">
      <label class="line small muted">
        Gain
        <input
          class="field figure"
          type="number"
          step="0.1"
          required
          aria-label="Gain in decibels"
          :min="-MOD_LIMITS.gain"
          :max="MOD_LIMITS.gain"
          :value="sound.gain"
          @change="setGain"
        />
        dB
      </label>
      <button
        v-if="!sound.added"
        class="button"
        title="Make it as loud as the original"
        aria-label="Match loudness"
        @click="editMod({ kind: 'matchLoudness', sound: details.name })"
      >
        Match
      </button>
    </div>
    <div v-if="sound?.scriptLine" class="line">
      <code class="grow selectable">{{ sound.scriptLine }}</code>
      <IconButton :icon="Copy" label="Copy the script line" @click="copyText(sound.scriptLine, 'the script line')" />
    </div>
    <RemarkList label="About this replacement" :remarks="mod.remarks.get(details.name) ?? []" />
    <div v-if="mod.editable" class="buttons line">
      <button class="button" @click="replaceSound(details.name, call('chooseAudioFile'))"><Replace /> Replace…</button>
      <button v-if="sound" class="button" @click="editMod({ kind: 'remove', sound: details.name })">
        {{ sound.added ? 'Remove' : 'Use the original' }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.mod {
  gap: 8px;
}

.buttons {
  flex-wrap: wrap;
  gap: 6px;
  font-size: 12px;
}

.button {
  padding: 0 8px;
}

input {
  width: 68px;
  padding: 0 4px;
  color: var(--text);
}
</style>
