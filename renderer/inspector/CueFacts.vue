<script setup lang="ts">
import { ClipboardCopy } from '@lucide/vue';
import { computed } from 'vue';
import type { CueDetails } from '../../shared/details.ts';
import { PRIORITIES } from '../../shared/formats/cues.ts';
import { levelList, span } from '../../shared/text.ts';
import { useApp } from '../app/store.ts';
import { useCurrent } from '../current/store.ts';
import { copyText } from '../results/actions.ts';
import IconButton from '../ui/IconButton.vue';
import { focusList } from '../ui/keyboard.ts';
import { PART_NAMES } from '../ui/words.ts';
import InspectorSection from './InspectorSection.vue';
import ItemLink from './ItemLink.vue';
import PermutationList from './PermutationList.vue';

const { details } = defineProps<{ details: CueDetails }>();
const app = useApp();
const current = useCurrent();

const presence = computed(() => {
  const { playableIn } = details;
  if (playableIn.length === 0) return 'No level has all its sounds.';
  return `All its sounds are in ${playableIn.length === app.install?.levels.length ? 'every level' : levelList(playableIn)}.`;
});

const facts = computed((): Record<string, string | number | false> => {
  const { fields } = details;
  if (fields.kind === 'group') {
    const repeats = `${fields.preventRepeats ? 'prevented' : 'allowed'}${fields.repeatsAssumed ? ' (assumed)' : ''}`;
    return { Volume: fields.volume, Pitch: fields.pitch, Channels: fields.channels, Repeats: repeats };
  }
  const common = {
    Priority: PRIORITIES[fields.priority] ?? fields.priority,
    Distance: span(fields.distance),
    Occlusion: `${fields.minOcclusion} or more`,
  };
  if (fields.kind === 'impulse') {
    return {
      ...common,
      Cone: `${span(fields.coneAngle)}°`,
      Threshold: fields.threshold,
      'Impact speed': fields.impactVelocity,
    };
  }
  return {
    Plays: fields.playOnce ? 'once' : 'in a loop',
    'A stop': fields.cutOnStop ? 'cuts at once' : 'lets the sound finish',
    Details: fields.detail !== '' && `every ${span(fields.detailInterval)} s, within ${fields.detailRadius}`,
    Panning: fields.canPan ? 'yes' : 'no',
    'At once': `${fields.maxPlays} at most`,
    ...common,
  };
});
</script>

<template>
  <div v-if="app.install && app.install.levels.length > 1" class="hearing stack">
    <label class="line">
      <span class="muted">Hear in</span>
      <select v-model="current.level" class="field grow" @change="focusList">
        <option :value="null">
          {{ current.level === null && details.level !== null ? `Automatic: level ${details.level}` : 'Automatic' }}
        </option>
        <option v-for="{ level } in app.install.levels" :key="level" :value="level">
          {{ app.levelName(level) }}{{ details.playableIn.includes(level) ? '' : ' (incomplete)' }}
        </option>
      </select>
    </label>
    <p class="small muted">
      {{ presence }}
    </p>
  </div>

  <InspectorSection v-if="details.permutations.length > 0" title="Permutations">
    <PermutationList :details="details" />
  </InspectorSection>

  <InspectorSection v-if="details.parts.length > 0" title="Plays">
    <div v-for="{ part, name, link } in details.parts" :key="part" class="part line">
      <span class="muted small">{{ PART_NAMES[part] }}</span>
      <ItemLink v-if="link" :link="link" />
      <template v-else
        ><span class="clip">{{ name }}</span
        ><span class="badge error">missing</span></template
      >
    </div>
  </InspectorSection>

  <slot />

  <InspectorSection v-if="details.scriptLine" title="To play it from a script">
    <div class="script line">
      <code class="grow selectable">{{ details.scriptLine }}</code>
      <IconButton :icon="ClipboardCopy" label="Copy the command" @click="copyText(details.scriptLine, 'the command')" />
    </div>
  </InspectorSection>

  <InspectorSection title="Settings">
    <dl class="facts">
      <template v-for="(value, name) in facts" :key="name">
        <template v-if="value !== false"
          ><dt>{{ name }}</dt>
          <dd>{{ value }}</dd></template
        >
      </template>
      <dt>Stored in</dt>
      <dd class="selectable">
        {{ details.files.join(', ') }} <span class="muted">· v{{ details.fields.version }}</span>
      </dd>
    </dl>
  </InspectorSection>
</template>

<style scoped>
.hearing {
  flex: none;
  gap: 5px;
}

.part {
  min-height: 24px;
}

.part > :first-child {
  flex: none;
  width: 52px;
}

.script {
  padding: 3px 3px 3px 9px;
  border-radius: var(--radius);
  background: var(--sunken);
}

code {
  font-size: 11px;
}
</style>
