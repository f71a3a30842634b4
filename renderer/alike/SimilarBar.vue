<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import type { Likened } from '../../shared/alike.ts';
import { withoutAif } from '../../shared/text.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { useMod } from '../mod/store.ts';
import IconButton from '../ui/IconButton.vue';
import { useNear } from './near.ts';

const { likened } = defineProps<{ likened: Likened }>();
const navigation = useNavigation();
const app = useApp();
const near = useNear();
/** Sounds come last, and have no score, until their fingerprints are made. */
const incomplete = computed(() => app.install?.phase.name !== 'ready' && near.sets === null);
const replaced = computed(() => useMod().state?.items.some(({ original }) => original === likened.id));

function close(): void {
  const { query, selected } = navigation.here;
  navigation.go({ query, selected });
}
</script>

<template>
  <section class="toolbar" aria-label="Similar sounds">
    <h2 class="grow clip" :title="likened.name">
      <span class="muted">Similar to{{ replaced ? ' the original' : '' }}</span> {{ withoutAif(likened.name) }}
    </h2>
    <span v-if="incomplete" class="muted small" role="status">Not all sounds have a fingerprint yet.</span>
    <button v-if="navigation.here.query.trim()" class="button" @click="navigation.here.query = ''">
      Among all sounds
    </button>
    <IconButton :icon="X" label="Back to the usual order" @click="close" />
  </section>
</template>
