<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Details } from '../../shared/details.ts';
import { figure, levelList } from '../../shared/text.ts';
import { byFamily, UNREFERENCED, unreferencedDoubt, USER_NAMES, type UseInfo } from '../../shared/uses/families.ts';
import { userKey } from '../../shared/uses/users.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import InspectorSection from '../inspector/InspectorSection.vue';
import { capitalised } from '../ui/words.ts';

const { details } = defineProps<{ details: Details }>();

const MOST_FOLDED = 4;
const app = useApp();
const navigation = useNavigation();
const families = computed(() => byFamily(details.uses));
const doubt = computed(() => app.install && unreferencedDoubt(app.install));
const unfolded = ref<string[]>([]);
watch(
  () => details.id,
  () => (unfolded.value = []),
);

function shown(family: string, uses: UseInfo[]): UseInfo[] {
  return unfolded.value.includes(family) || uses.length <= MOST_FOLDED + 1 ? uses : uses.slice(0, MOST_FOLDED);
}

function goTo({ kind, owner, levels, label }: UseInfo): void {
  const name = kind === 'SNDG' ? String(levels[0] ?? '') : owner;
  navigation.go({ page: 'users', scope: userKey({ kind, name }), selected: label });
}
</script>

<template>
  <InspectorSection title="Played by">
    <p v-if="details.unreferenced" class="small muted">{{ UNREFERENCED }}. {{ doubt }}</p>
    <div v-for="[family, uses] in families" :key="family" role="group" :aria-label="family" class="family stack">
      <h4 class="small muted">{{ family }}</h4>
      <button
        v-for="(use, i) in shown(family, uses)"
        :key="i"
        class="use stack"
        :title="`${use.label}\n${capitalised(USER_NAMES[use.kind])}, ${levelList(use.levels)}`"
        @click="goTo(use)"
      >
        <span class="link">{{ use.label }}</span>
        <code v-if="use.quote" class="muted clip" :title="use.quote">{{ use.quote }}</code>
      </button>
      <button v-if="shown(family, uses) !== uses" class="small muted more" @click="unfolded.push(family)">
        Show {{ figure(uses.length - MOST_FOLDED) }} more
      </button>
    </div>
  </InspectorSection>
</template>

<style scoped>
.family + .family {
  margin-top: 5px;
}

h4 {
  font-weight: 500;
}

button {
  justify-content: center;
  min-height: 24px;
  padding: 2px 0;
  font-size: 12px;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

code {
  max-width: 100%;
  font-size: 11px;
}

.more:hover {
  text-decoration: underline;
}
</style>
