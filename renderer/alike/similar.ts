import { kindsOf } from '../../shared/query/edit.ts';
import type { Sort } from '../../shared/search.ts';
import { call } from '../app/bridge.ts';
import { useNavigation, type Location } from '../app/navigation.ts';
import { showToast } from '../ui/toasts.ts';

/** Orders the list by likeness to a sound, a cue or an audio file. The search and its filters stay. */
export async function showSimilar(id: number | undefined): Promise<void> {
  if (id === undefined) return showToast({ text: 'Select a sound to find similar ones.' });
  const navigation = useNavigation();
  const likened = await call('traits', id);
  const { page, query } = navigation.here;
  navigation.go({ query: page === 'browse' ? forSounds(query) : '', likened, selected: likened.id });
}

/** The order that a location's list is in. A chosen column goes before likeness, but the scores still show. */
export function sortOf({ sort, likened }: Location): Sort | null {
  return likened ? { column: 'likeness', descending: true, ...sort, like: likened.traits } : sort;
}

/** A search among cues says nothing about which sounds are wanted. */
function forSounds(query: string): string {
  return kindsOf(query).includes('sound') ? query : '';
}
