<script setup lang="ts">
import { useNavigation } from '../app/navigation.ts';
import CollectionList from './CollectionList.vue';
import FacetList from './FacetList.vue';
import PlaceList from './PlaceList.vue';

const navigation = useNavigation();
</script>

<template>
  <nav class="stack" aria-label="Views and filters">
    <PlaceList class="places" />
    <div class="rest">
      <CollectionList />
      <FacetList v-if="navigation.showsResults" />
    </div>
  </nav>
</template>

<style scoped>
nav {
  --item-height: clamp(22px, 3.2vh, 26px);
  width: clamp(184px, 14vw, 232px);
  border-right: 1px solid var(--line);
  background: var(--panel);
  contain: strict;
}

.places {
  padding: 6px 10px 6px 8px;
  border-bottom: 1px solid var(--line);
}

.rest {
  padding: 2px 0 8px 8px;
  overflow: hidden scroll;
}
</style>
