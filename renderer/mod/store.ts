import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { ModItem, ModState } from '../../shared/mod/api.ts';
import type { ItemHandle } from '../../shared/model.ts';
import { call, on } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';

/** The project or package that is laid over the open install. */
export const useMod = defineStore('mod', () => {
  const app = useApp();
  const state = shallowRef<ModState | null>(null);
  const report = computed(() => state.value?.project?.report ?? null);
  const items = computed(() => new Map(state.value?.items.map((item) => [item.id, item])));
  const sounds = computed(() => new Map(report.value?.sounds.map((sound) => [sound.name, sound])));
  const remarks = computed(() => Map.groupBy(report.value?.remarks ?? [], ({ sound }) => sound));
  /** With no mod open, the first edit asks for a project. A package can only be heard. */
  const editable = computed(() => state.value?.isProject ?? true);
  /** Whether the mod was edited after the collections last were, which decides what Undo means. */
  const editedLast = ref(false);

  /** A replacement that is saved again gets a new id, and an open comparison goes on with that. */
  function followSave(next: ModState | null): void {
    const { here } = useNavigation();
    if (here.page !== 'compare' || !here.pair) return;
    const [original, was] = [here.pair[0], items.value.get(here.pair[1])];
    const now = next?.items.find(({ kind, name }) => kind === was?.kind && name === was.name);
    if (now && now.id !== was?.id) here.pair = [original, now.id];
  }

  /** The item that the game now has in this one's place. */
  function standIn<Found extends ItemHandle>(item: Found): Found | ItemHandle {
    return state.value?.items.find(({ kind, name }) => kind === item.kind && name === item.name) ?? item;
  }

  function take(next: ModState | null): void {
    followSave(next);
    state.value = next;
    if (next?.justOpened) useNavigation().go({ page: 'mod' });
  }

  on('mod', take);
  on('changed', (what) => what === 'collections' && (editedLast.value = false));
  app.onOpen(() => (state.value = null));
  watch(
    () => app.install?.complete && app.install.serial,
    (ready) => ready && call('restoreMod'),
    { immediate: true },
  );

  return { state, report, items, sounds, remarks, editable, editedLast, standIn, take };
});

export function changeOf({ kind, original }: ModItem): string {
  return original === null ? 'new' : kind === 'sound' ? 'replaced' : 'edited';
}
