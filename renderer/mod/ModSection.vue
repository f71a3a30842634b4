<script setup lang="ts">
/** In the details: what the mod does to this item, and the ways to change that. */
import { SlidersHorizontal } from '@lucide/vue';
import { computed } from 'vue';
import type { Details } from '../../shared/details.ts';
import InspectorSection from '../inspector/InspectorSection.vue';
import { canEdit, editGroup } from './actions.ts';
import ModSoundFacts from './ModSoundFacts.vue';
import { useMod } from './store.ts';

const { details } = defineProps<{ details: Details }>();
const mod = useMod();
const item = computed(() => mod.items.get(details.id));
</script>

<template>
  <InspectorSection v-if="mod.state && details.kind === 'sound' && (item || mod.editable)" title="Mod">
    <ModSoundFacts :details="details" :item="item" />
  </InspectorSection>
  <InspectorSection v-else-if="mod.report && canEdit(details)" title="Mod">
    <div>
      <button class="button" @click="editGroup(details.name)"><SlidersHorizontal /> Edit group…</button>
    </div>
  </InspectorSection>
</template>
