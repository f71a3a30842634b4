import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Identified } from '../../shared/identify.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';

/** The last clip that the user brought, and what was found in it. */
export const useIdentify = defineStore('identify', () => {
  const app = useApp();
  const navigation = useNavigation();
  const result = shallowRef<Identified | Error | null>(null);
  const busy = ref(false);
  /** Whether the selected match's moment is heard from the clip, or from the game's own sound. */
  const heard = ref<'clip' | 'sound'>('clip');
  let latest = 0;

  async function open(file: number): Promise<void> {
    const turn = ++latest;
    [result.value, busy.value] = [null, true];
    if (navigation.here.page === 'identify') Object.assign(navigation.here, { query: '', selected: null });
    else navigation.go({ page: 'identify' });
    const answer = await call('identify', file).catch((error: Error) => error);
    if (turn === latest) [result.value, busy.value] = [answer, false];
  }

  async function choose(): Promise<void> {
    const file = await call('chooseAudioFile');
    if (file !== null) await open(file);
  }

  function flip(): void {
    heard.value = heard.value === 'clip' ? 'sound' : 'clip';
  }

  app.onOpen(() => {
    latest++;
    [result.value, busy.value] = [null, false];
  });

  return { result, busy, heard, open, choose, flip };
});
