<script setup lang="ts">
import { Columns2 } from '@lucide/vue';
import { computed } from 'vue';
import { openComparison } from '../compare/actions.ts';
import InspectorSection from '../inspector/InspectorSection.vue';
import ItemLink from '../inspector/ItemLink.vue';
import IconButton from '../ui/IconButton.vue';
import { useNear } from './near.ts';

const { id } = defineProps<{ id: number }>();
const near = useNear();
const others = computed(() => near.othersOf(id));
</script>

<template>
  <InspectorSection v-if="others.length > 0" title="Near duplicates">
    <div v-for="other in others" :key="other.id" class="line">
      <div class="grow"><ItemLink :link="other" /></div>
      <IconButton :icon="Columns2" label="Compare side by side" @click="openComparison(id, other.id)" />
    </div>
  </InspectorSection>
</template>
