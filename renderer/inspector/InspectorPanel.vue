<script setup lang="ts">
import { CircleOff, Info, MousePointerClick } from '@lucide/vue';
import { computed } from 'vue';
import { printTerm, termFor } from '../../shared/query/parse.ts';
import { run } from '../app/commands.ts';
import { useNavigation } from '../app/navigation.ts';
import { shownCollection } from '../collections/actions.ts';
import { reasonOf } from '../collections/lost.ts';
import { targetOf } from '../current/item.ts';
import { useCurrent } from '../current/store.ts';
import ModSection from '../mod/ModSection.vue';
import EmptyState from '../ui/EmptyState.vue';
import WhoPlays from '../uses/WhoPlays.vue';
import CueFacts from './CueFacts.vue';
import InspectorHead from './InspectorHead.vue';
import InspectorSection from './InspectorSection.vue';
import ItemLink from './ItemLink.vue';
import SoundFacts from './SoundFacts.vue';

const current = useCurrent();
const navigation = useNavigation();
const details = computed(() => current.details);
const lost = computed(() => (current.item?.kind === 'lost' ? current.item : null));
const users = computed(() =>
  details.value ? [...('groups' in details.value ? details.value.groups : []), ...details.value.usedBy] : [],
);
</script>

<template>
  <aside class="stack" aria-label="Details" tabindex="0">
    <EmptyState
      v-if="lost"
      :icon="CircleOff"
      :title="lost.name"
      :text="`${reasonOf(lost).text} The entry stays until you remove it.`"
    >
      <button
        v-if="lost.reason === 'changed'"
        class="button"
        @click="navigation.go({ query: printTerm(termFor('name', lost.name)) })"
      >
        Show the present sound
      </button>
      <button v-if="shownCollection() !== null" class="button" @click="run('remove', targetOf(lost))">Remove</button>
    </EmptyState>
    <template v-else-if="details">
      <InspectorHead :details="details" />
      <ModSection :details="details" />
      <WhoPlays :details="details" />
      <ul v-if="details.notes.length > 0" class="notes" aria-label="Notes">
        <li v-for="note in details.notes" :key="note" class="line">
          <Info class="muted" /><span class="selectable">{{ note }}</span>
        </li>
      </ul>
      <component :is="details.kind === 'sound' ? SoundFacts : CueFacts" :details="details as never">
        <InspectorSection v-if="users.length > 0" title="Part of">
          <ItemLink v-for="link in users" :key="link.id" :link="link" with-kind />
        </InspectorSection>
      </component>
    </template>
    <EmptyState
      v-else
      :icon="MousePointerClick"
      title="Nothing selected"
      text="Select a row to see its copies, its links and its subtitle."
    />
  </aside>
</template>

<style scoped>
aside {
  flex: none;
  gap: 16px;
  width: clamp(252px, 21vw, 340px);
  padding: 12px 14px 16px;
  overflow: hidden auto;
  border-left: 1px solid var(--line);
  background: var(--panel);
  contain: strict;
}

.notes {
  display: grid;
  gap: 6px;
  padding: 8px 10px;
  border-radius: var(--radius);
  background: var(--sunken);
  font-size: 12px;
}

.notes li {
  align-items: start;
}

.notes .lucide {
  width: 13px;
  height: 17px;
}
</style>
