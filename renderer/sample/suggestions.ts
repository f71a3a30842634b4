import { Ear, MessagesSquare, Music, Replace, UsersRound } from '@lucide/vue';
import { watch, type Component } from 'vue';
import type { Kind, ItemHandle } from '../../shared/model.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import { useIdentify } from '../identify/store.ts';
import { replaceSound } from '../mod/actions.ts';
import { useMod } from '../mod/store.ts';
import { useSelection } from '../results/selection-store.ts';
import { showToast } from '../ui/toasts.ts';

export interface Suggestion {
  label: string;
  icon: Component;
  /** What to look at or do next. */
  hint: string;
  run(): unknown;
}

const FIRST_SOUND = 'c01_01_01alpha';

export const SUGGESTIONS: Suggestion[] = [
  {
    label: 'Music',
    icon: Music,
    hint: 'After the intro, the loop parts come in a random order. Press E to hear the ending.',
    run: () => show('ambient', 'mus_theme'),
  },
  {
    label: 'A scene',
    icon: MessagesSquare,
    hint: 'These are the lines of one scene. “Play the scene” plays them one after another.',
    run: () => useNavigation().go({ page: 'transcript', query: 'wake_up' }),
  },
  {
    label: 'Who plays it',
    icon: UsersRound,
    hint: 'The details panel lists everything in the game that plays this sound.',
    run() {
      useApp().settings.inspector = true;
      return show('sound', 'pan_hit1');
    },
  },
  {
    label: 'Identify a clip',
    icon: Ear,
    hint: 'This clip hides four sounds under music. You can also drop your own clip here.',
    run: async () => useIdentify().open(await call('sampleFile', 'clip')),
  },
  {
    label: 'Replace a sound',
    icon: Replace,
    hint: "Choose an empty folder for your mod, and this door gets a shop's bell. Build the mod under Mod.",
    async run() {
      await show('sound', 'door_open');
      // The user's own door is not given up for the sample's.
      if (useMod().sounds.has('door_open.aif')) return showToast({ text: 'Your mod replaces this door already.' });
      // The hint must be on show while the folder is chosen.
      void replaceSound('door_open.aif', call('sampleFile', 'replacement'));
    },
  },
];

/** The sample opens with a sound selected, so that the details and the player have something to show. */
export function selectFirstSound(): void {
  const app = useApp();
  const navigation = useNavigation();
  watch(
    () => app.install?.isSample && app.install.complete && app.install.serial,
    async (opened) => {
      const sound = opened && (await itemNamed('sound', FIRST_SOUND));
      if (sound && !navigation.canGoBack && navigation.here.query === '') navigation.here.selected ??= sound.id;
    },
    { immediate: true },
  );
}

async function itemNamed(kind: Kind, name: string): Promise<ItemHandle> {
  const { ids } = await call('search', { queries: [`kind:${kind} name:${name}`], sort: null });
  return { id: ids[0], kind, name };
}

async function show(kind: Kind, name: string): Promise<void> {
  useSelection().follow(await itemNamed(kind, name));
}
