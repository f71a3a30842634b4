import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import type { ItemHandle, SoundRow } from '../../shared/model.ts';
import { seedThatDraws } from '../../shared/playback/next-seed.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import { useCurrent } from '../current/store.ts';
import { useLatest } from '../ui/latest.ts';
import { steady } from '../ui/steady.ts';
import { cueSubject, newSeed, soundSubject, type Draw, type Subject } from './subject.ts';

/** How the current item is heard. The player plays `subject`, and nothing else can put anything into it. */
export const useAudition = defineStore('audition', () => {
  const app = useApp();
  const current = useCurrent();
  const inGame = ref(false);
  /** The group that a sound is heard through as in the game, where it has several. */
  const through = ref<number | null>(null);
  /** The item that is to start playing as soon as it is current and its subject is known. */
  const wanted = shallowRef<{ id: number | null } | null>(null);

  /** A seed that was chosen for a cue before it became current. */
  let chosen: { id: number; seed: number } | undefined;

  /** Starts afresh for each item, and for each way of hearing it. */
  const take = computed(() => {
    void [current.id, current.level, inGame.value, through.value];
    const seed = chosen?.id === current.id ? chosen.seed : newSeed();
    return shallowReactive({ draw: { seed, stopAt: null } as Draw, version: null as Subject | null });
  });

  // A row has all that playback needs. A mere link to a sound has to ask for its format.
  const format = useLatest(
    () => (current.item?.kind === 'sound' && !('rate' in current.item) ? current.id : null),
    (id) => call('side', id),
  );
  /** The groups that the current sound can be heard through; null until they are known. */
  const groups = computed(() => {
    const { item, details } = current;
    if (item?.kind !== 'sound' || item.outside || current.pageSubject) return [];
    return details?.kind === 'sound' && details.id === item.id ? details.groups : null;
  });

  function subjectOfItem(): Subject | null {
    const { item } = current;
    if (!item || item.kind === 'lost') return null;
    const draw = { ...take.value.draw, level: item.outside ? null : current.level };
    if (item.kind !== 'sound') return cueSubject(item, draw);
    if (inGame.value) {
      if (!groups.value) return null;
      const group = groups.value.find(({ id }) => id === through.value) ?? groups.value.at(0);
      if (group) return cueSubject(group, draw, item);
    }
    if ('rate' in item) return soundSubject(item as SoundRow);
    return format.value?.id === item.id ? soundSubject(format.value) : null;
  }

  const subject = steady(() => take.value.version ?? current.pageSubject ?? subjectOfItem());
  const due = computed(() => subject.value !== null && wanted.value?.id === current.id);

  /** Plays the current item from its start, or the item with this id once it has become current. */
  function play(id = current.id): void {
    wanted.value = { id };
  }

  /** Plays a cue once it has become current, with a draw that has this sound as early as it can come. */
  async function playWith(cue: ItemHandle, sound: number): Promise<void> {
    const { playable } = cueSubject(cue, { seed: 0, stopAt: null, level: current.level });
    const { score } = await call('picture', { playable, range: null, columns: 1 });
    if (score) chosen = { id: cue.id, seed: seedThatDraws(score, sound, newSeed) };
    play(cue.id);
  }

  /** The user has just selected this item. */
  function picked(id = current.id): void {
    if (app.settings.autoplay) play(id);
  }

  /** Plays another version of the current item, such as one of its copies, until the item changes. */
  function playVersion(version: Subject | null): void {
    take.value.version = version;
    play();
  }

  function changeDraw(change: Partial<Draw>): void {
    take.value.draw = { ...take.value.draw, ...change };
  }

  watch(
    () => current.id,
    (id) => id !== null && id !== wanted.value?.id && ([wanted.value, chosen] = [null, undefined]),
  );

  return { inGame, through, wanted, groups, subject, due, play, playWith, picked, playVersion, changeDraw };
});
