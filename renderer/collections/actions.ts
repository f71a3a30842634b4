import { FAVOURITES } from '../../shared/model.ts';
import { isFavourites } from '../../shared/query/edit.ts';
import { parseQuery, termFor, type Term } from '../../shared/query/parse.ts';
import { count, fold } from '../../shared/text.ts';
import { call } from '../app/bridge.ts';
import { useNavigation } from '../app/navigation.ts';
import { useApp } from '../app/store.ts';
import type { Target } from '../current/item.ts';
import { openDialog } from '../ui/dialogs.ts';
import type { MenuEntry } from '../ui/menu.ts';
import { showToast } from '../ui/toasts.ts';

export function titleOf(collection: string): string {
  return collection === FAVOURITES ? 'Favourites' : collection;
}

export function termOf(collection: string): Term {
  return collection === FAVOURITES ? termFor('is', 'favourite') : termFor('collection', collection);
}

/** The collection that the search is confined to, if it is. Within a named one, `is:favourite` is only a filter. */
export function shownCollection(): string | null {
  const navigation = useNavigation();
  const terms = navigation.showsResults
    ? parseQuery(navigation.here.query)
        .filter(({ length }) => length === 1)
        .flat()
    : [];
  const { collections } = useApp().state;
  const wanted = terms.filter(({ negated }) => !negated);
  const named = wanted.flatMap(({ field, value }) =>
    collections.filter(({ name }) => field === 'collection' && name !== FAVOURITES && fold(name) === fold(value)),
  );
  return named.at(0)?.name ?? (wanted.some(isFavourites) ? FAVOURITES : null);
}

/** Makes them all favourites, unless they all are already. */
export async function toggleFavourite(target: Target): Promise<void> {
  const { ids } = target;
  if (ids.length === 0) showToast({ text: 'Select sounds or cues of the open install to make favourites.' });
  else if ((await call('keep', { collection: FAVOURITES, ids })) === 0) await remove(FAVOURITES, target);
}

export async function removeFromShown(target: Target): Promise<void> {
  const collection = shownCollection();
  if (collection !== null) await remove(collection, target);
}

export async function deleteCollection(collection: string): Promise<void> {
  if (shownCollection() === collection) useNavigation().go({});
  await call('deleteCollection', collection);
  offerUndo(`Deleted ${collection}.`);
}

/** False if there is nothing to undo. */
export async function undoRemoval(): Promise<boolean> {
  const undone = await call('undo');
  showToast({ text: undone ? 'Put back.' : 'Nothing to undo.' });
  return undone;
}

/** Asks for a name: a new one for `collection`, or that of a new collection of `ids`. */
export function nameCollection(props: { collection: string } | { ids: number[] }): Promise<void> {
  return openDialog(import('./NameDialog.vue'), props);
}

export function collectionItems(target: Target): MenuEntry[] {
  const [{ ids }, noun] = [target, nounOf(target)];
  async function add(collection: string): Promise<void> {
    const added = await call('keep', { collection, ids });
    const there = ids.length - added;
    const sentences = [
      added > 0 && `Added ${count(added, noun)} to ${collection}.`,
      there > 0 && `${count(there, `${noun} was`, `${noun}s were`)} already in ${added > 0 ? 'it' : collection}.`,
    ];
    showToast({ text: sentences.filter(Boolean).join(' ') });
  }
  const named = useApp().state.collections.filter(({ name }) => name !== FAVOURITES);
  return [
    'Add to collection',
    ...named.map(({ name }) => ({ label: name, run: () => add(name) })),
    { label: 'New Collection…', run: () => nameCollection({ ids }) },
  ];
}

async function remove(collection: string, target: Target): Promise<void> {
  const removed = await call('unkeep', { collection, ids: target.ids });
  if (removed > 0) offerUndo(`Removed ${count(removed, nounOf(target))} from ${titleOf(collection)}.`);
}

function nounOf({ cues }: Target): string {
  return cues ? 'cue' : 'sound';
}

function offerUndo(text: string): void {
  showToast({ text, action: { label: 'Undo', run: undoRemoval } });
}
