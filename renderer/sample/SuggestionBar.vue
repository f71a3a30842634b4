<script setup lang="ts">
import { X } from '@lucide/vue';
import { shallowRef } from 'vue';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import IconButton from '../ui/IconButton.vue';
import { SUGGESTIONS, type Suggestion } from './suggestions.ts';

const app = useApp();
const navigation = useNavigation();
/** A suggestion's hint is shown until the user leaves the place that the suggestion opened. */
const followed = shallowRef<{ hint: string; location: object } | null>(null);

async function follow({ hint, run }: Suggestion): Promise<void> {
  await run();
  followed.value = { hint, location: navigation.here };
}
</script>

<template>
  <section aria-label="Things to try">
    <div class="line">
      <span class="heading">Try</span>
      <div class="choices grow line">
        <button v-for="one in SUGGESTIONS" :key="one.label" class="button quiet" :title="one.hint" @click="follow(one)">
          <component :is="one.icon" /> {{ one.label }}
        </button>
      </div>
      <IconButton :icon="X" label="Hide these suggestions" @click="app.settings.suggestions = false" />
    </div>
    <p v-if="followed?.location === navigation.here" class="small">{{ followed.hint }}</p>
  </section>
</template>

<style scoped>
section {
  flex: none;
  padding: 3px 6px 3px 12px;
  border-bottom: 1px solid var(--line);
  background: color-mix(in srgb, var(--accent-fill) 7%, var(--page));
  container-type: inline-size;
}

.choices {
  flex-wrap: wrap;
  gap: 0;
}

.button {
  height: 26px;
  padding: 0 8px;
  font-size: 12px;
}

.lucide {
  color: var(--accent);
}

p {
  padding-bottom: 4px;
}

@container (width < 620px) {
  .button .lucide {
    display: none;
  }
}
</style>
