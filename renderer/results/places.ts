import { nextTick } from 'vue';
import type { Kind } from '../../shared/model.ts';
import { splitPlace } from '../../shared/query/edit.ts';
import { useNavigation } from '../app/navigation.ts';
import { useCurrent } from '../current/store.ts';

/** Lists the results of a query. The current item stays so if it is among them. */
export function browse(query: string): void {
  useNavigation().go({ query: query.trim() && `${query.trim()} `, selected: useCurrent().id });
}

/** Another kind keeps the search, as its count in the sidebar promises. */
export function browseKind(kind: Kind): void {
  const { page, query } = useNavigation().here;
  browse(`${kind === 'sound' ? '' : `kind:${kind}`} ${page === 'browse' ? splitPlace(query).search : ''}`);
}

/** Empties the search, but stays in the kind or the collection. */
export function clearSearch(): void {
  const { here } = useNavigation();
  here.query = splitPlace(here.query).place;
}

/** Selects the search in its box, so that typing replaces it, but not the kind or the collection before it. */
export async function focusSearch(): Promise<void> {
  const { here } = useNavigation();
  const { place, search } = splitPlace(here.query);
  here.query = place + search;
  await nextTick();
  const input = document.querySelector<HTMLInputElement>('#search');
  input?.focus();
  input?.setSelectionRange(place.length, here.query.length);
}
