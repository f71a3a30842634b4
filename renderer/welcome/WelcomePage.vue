<script setup lang="ts">
import { CircleAlert, File, Folder, FolderOpen, Sparkles, X } from '@lucide/vue';
import { computed } from 'vue';
import logo from '../../build/icons/icon.svg';
import { call } from '../app/bridge.ts';
import { run } from '../app/commands.ts';
import { useApp } from '../app/store.ts';
import IconButton from '../ui/IconButton.vue';
import TaskProgress from '../ui/TaskProgress.vue';

const app = useApp();
const lists = computed(() => {
  const { found, recent } = app.state;
  return Object.entries({ 'Found on this computer': found, Recent: recent.slice(0, 4) }).filter(
    ([, places]) => places.length > 0,
  );
});
</script>

<template>
  <main class="welcome stack">
    <img :src="logo" alt="" width="84" height="84" />
    <h1>Oni Sounds</h1>
    <template v-if="app.state.opening">
      <p class="muted">Opening {{ app.state.opening.name }}</p>
      <TaskProgress class="opening" :progress="app.progress.index" @cancel="call('cancel', 'index')" />
    </template>
    <template v-else>
      <p class="muted">Search, play, compare and export every sound of an Oni install.</p>
      <div class="actions line">
        <button class="button primary" @click="run('open')"><FolderOpen /> Open a folder…</button>
        <button class="button" @click="run('openFile')"><File /> Open a file…</button>
        <button class="button" @click="run('openSample')"><Sparkles /> Try the sample</button>
      </div>
      <p class="small muted">Or drop the game's folder, a level file or a mod here. Game files are only ever read.</p>
      <p v-if="app.state.failure" class="failure line" role="alert">
        <CircleAlert class="error" />
        <span class="selectable">{{ app.state.failure.cause }}</span>
      </p>
      <section v-for="[title, places] in lists" :key="title" :aria-label="title">
        <h2 class="heading">{{ title }}</h2>
        <div v-for="place in places" :key="place.id" class="line">
          <button class="place grow line" @click="call('open', place.id)">
            <Folder class="muted" />
            <span class="name clip at-start">{{ place.name }}</span>
            <span class="grow clip at-start figure small muted">{{ place.path }}</span>
          </button>
          <IconButton
            v-if="title === 'Recent'"
            :icon="X"
            :label="`Remove ${place.name} from Recent`"
            @click="call('forget', place.id)"
          />
        </div>
      </section>
    </template>
  </main>
</template>

<style scoped>
.welcome {
  flex: 1;
  align-items: center;
  justify-content: safe center;
  gap: 8px;
  padding: 20px 20px 40px;
  overflow: auto;
}

h1 {
  font-size: 24px;
  letter-spacing: -0.02em;
}

.actions,
.opening {
  margin: 16px 0 6px;
}

.button {
  height: 34px;
  padding: 0 14px;
}

section,
.failure {
  width: 500px;
  margin-top: 16px;
}

.failure {
  gap: 10px;
  padding: 10px 12px;
  border-radius: 8px;
  background: color-mix(in srgb, var(--error) 10%, var(--page));
}

h2 {
  padding: 0 10px 6px;
  border-bottom: 1px solid var(--line);
}

.place {
  height: 32px;
  padding: 0 10px;
  border-radius: var(--radius);
}

.place:hover {
  background: var(--hover);
}

.name {
  max-width: 55%;
  font-weight: 500;
}
</style>
