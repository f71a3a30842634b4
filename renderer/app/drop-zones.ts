import { AudioLines, Ear, GitCompareArrows } from '@lucide/vue';
import type { Component } from 'vue';
import { withoutAif } from '../../shared/text.ts';
import { showSimilar } from '../alike/similar.ts';
import { compareWithFile } from '../compare/actions.ts';
import { useCurrent } from '../current/store.ts';
import { useIdentify } from '../identify/store.ts';
import { replaceZone } from '../mod/drop.ts';
import { useNavigation } from './navigation.ts';

export interface DropZone {
  icon: Component;
  title: string;
  text: string;
  /** Takes the id of the dropped audio file. */
  run(file: number): unknown;
}

/** What can be done with an audio or video file just now. The first is the likeliest. */
export function dropZones(): DropZone[] {
  const { item, target } = useCurrent();
  const { page } = useNavigation().here;
  const selected = item?.kind === 'sound' && target.ids.length <= 1 ? withoutAif(item.name) : null;
  const compared = page === 'compare' ? 'A' : selected;
  const zones: (DropZone | false)[] = [
    compared !== null &&
      page !== 'identify' && {
        icon: GitCompareArrows,
        title: 'Compare',
        text: `See it side by side with ${compared}.`,
        run: (file) => compareWithFile(Promise.resolve(file), target),
      },
    {
      icon: Ear,
      title: 'Identify',
      text: "Find which of the game's sounds are heard in it.",
      run: useIdentify().open,
    },
    { icon: AudioLines, title: 'Find similar', text: 'List the sounds that are most like it.', run: showSimilar },
    page !== 'identify' && replaceZone(),
  ];
  return zones.filter((zone) => zone !== false);
}
