import type { Found } from './filters.ts';
import { search } from './search.ts';
import type { Library } from '../library.ts';

/** The cards with these ids, and the kept entries whose sounds are lost. Ids that mean nothing now are left out. */
export function lookUp(library: Library, ids: number[]): Found[] {
  let kept: Map<number, Found> | undefined;
  const lost = (id: number): Found | undefined =>
    (kept ??= new Map(search(library, 'is:favourite OR collection:*').found.map((item) => [item.id, item]))).get(id);
  return ids.flatMap((id) => {
    const item = library.catalog.item(id);
    return item ? library.catalog.card(item) : (lost(id) ?? []);
  });
}
