import { usePlayer } from '../player/store.ts';
import { useResults } from '../results/store.ts';
import { useNavigation } from './navigation.ts';

/** What a command applies to: items of the open install. */
export interface Target {
  ids: number[];
  cues: boolean;
}

export function targetOf({ id, kind }: { id: number; kind: string }): Target {
  return { ids: [id], cues: kind !== 'sound' && kind !== 'lost' };
}

/** The selected rows that are on show; on a page without results, what the player holds. */
export function currentTarget(): Target {
  const results = useResults();
  if (useNavigation().showsResults) return { ids: results.selected, cues: results.listsCues };
  const link = usePlayer().subject?.link;
  return link ? targetOf(link) : { ids: [], cues: false };
}
