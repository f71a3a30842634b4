import type { Found } from '../library/catalog/filters.ts';
import { search } from '../library/catalog/search.ts';
import type { Library } from '../library/library.ts';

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

/** Whatever relies on two copies being the same waits for this. */
export async function hashed(library: Library): Promise<void> {
  if (!library.catalog.hashed) await library.update();
}
