import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import type { Details, Link, Row } from '../../shared/model.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { usePlayer } from '../player/store.ts';
import { cueSubject, soundSubject, type Subject } from '../player/subject.ts';

/** The item that is being looked at, and how it is to be heard. */
export const useInspector = defineStore('inspector', () => {
  const app = useApp();
  const player = usePlayer();
  const item = shallowRef<Row | Link | null>(null);
  const details = shallowRef<Details | null>(null);
  /** The level to hear cues in; null for the first that has all of one. */
  const level = ref<number | null>(null);
  const inGame = ref(false);
  /** The group that a sound is heard through as in the game, where it has several. */
  const through = ref<number | null>(null);

  let asked = 0;
  /** Returns the reply, also where a later request has taken over the panel. */
  async function fetchDetails(): Promise<Details | null> {
    const request = ++asked;
    const reply = item.value && (await call('details', { id: item.value.id, level: level.value }));
    if (request === asked) details.value = reply;
    return reply;
  }

  function subjectOf(shown: Row | Link | Details): Subject | null {
    if (shown.kind === 'lost') return null;
    if (shown.kind !== 'sound') return cueSubject(shown, level.value);
    const groups = inGame.value && 'groups' in shown ? shown.groups : [];
    const group = groups.find((one) => one.id === through.value) ?? groups.at(0);
    if (group) return cueSubject(group, level.value, shown);
    return 'rate' in shown ? soundSubject(shown) : null;
  }

  /** Shows an item and puts it in the player. A row has all that playback needs, so that doesn't wait for the rest. */
  async function show(next: Row | Link | null, audition: boolean): Promise<void> {
    const playing = audition && app.settings.autoplay;
    const waits = next?.kind === 'sound' && (inGame.value || !('rate' in next));
    item.value = next;
    player.load(next && !waits ? subjectOf(next) : null, playing);
    const reply = await fetchDetails();
    if (waits && reply && item.value === next) player.load(subjectOf(reply), playing);
  }

  watch([level, inGame, through], async () => {
    const playing = player.status === 'playing' || app.settings.autoplay;
    const reply = await fetchDetails();
    if (reply && reply.id === item.value?.id) player.load(subjectOf(reply), playing);
  });
  watch(
    () => app.revision,
    async () => {
      const before = details.value;
      const now = await fetchDetails();
      if (before?.kind !== 'sound' || now?.kind !== 'sound' || now.id !== before.id || now.id !== item.value?.id)
        return;
      // Its file has changed, and the player still has the old length and picture.
      const replaced = before.hash !== null && now.hash !== before.hash;
      if (replaced && useNavigation().here.page !== 'compare') player.load(subjectOf(now), player.status === 'playing');
    },
  );
  app.onOpen(() => ([item.value, details.value, level.value] = [null, null, null]));

  return { item, details, level, inGame, through, show };
});
