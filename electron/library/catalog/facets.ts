import type { Facet } from '../../../shared/model.ts';
import type { Field } from '../../../shared/query/parse.ts';
import { breathe } from '../job.ts';
import type { Card } from './cards.ts';
import type { Catalog } from './catalog.ts';
import { STATES } from './filters.ts';
import type { Condition } from './search.ts';

interface FacetIndex {
  facets: Omit<Facet, 'count'>[];
  /** Every item, with the places in `facets` of the values that it has. */
  items: { item: Card; places: number[] }[];
}

const indexes = new WeakMap<Catalog, FacetIndex>();

/** How many items each value would give if it were chosen: a choice within a field doesn't narrow its siblings. */
export function countFacets(catalog: Catalog, conditions: Condition[]): Facet[] {
  const index = indexOf(catalog);
  const facets = index.facets.map((facet) => ({ ...facet, count: 0 }));
  next: for (const { item, places } of index.items) {
    let failed: Field | null = null;
    for (const { field, test } of conditions) {
      if (test(item)) continue;
      if (field === null || field === 'is' || (failed ?? field) !== field) continue next;
      failed = field;
    }
    for (const place of places) if (failed === null || facets[place].field === failed) facets[place].count++;
  }
  return facets;
}

/** Does the slow part of the first count, as a step of its own. */
export async function prepareFacets(catalog: Catalog): Promise<void> {
  await breathe();
  indexOf(catalog);
}

function indexOf(catalog: Catalog): FacetIndex {
  const index = indexes.get(catalog) ?? indexFacets(catalog);
  indexes.set(catalog, index);
  return index;
}

function indexFacets(catalog: Catalog): FacetIndex {
  const facets: FacetIndex['facets'] = [];
  const known = new Map<Field, Map<string | number, number>>();
  function placeOf(field: Field, value: string | number): number {
    const places = known.get(field) ?? new Map<string | number, number>();
    if (!places.has(value)) known.set(field, places.set(value, facets.push({ field, value: String(value) }) - 1));
    return places.get(value) as number;
  }

  const items = [...catalog.soundCards, ...catalog.cueCards].map((item) => {
    const places = [placeOf('kind', item.kind), ...item.keys.levels.map((level) => placeOf('level', level))];
    for (const state in STATES) if (STATES[state](item)) places.push(placeOf('is', state));
    if (item.kind === 'sound') {
      const { channels, rate, codec, frames } = item;
      const length = frames < rate ? '<1' : frames <= rate * 5 ? '1..5' : '>5';
      places.push(
        placeOf('channels', channels),
        placeOf('rate', rate),
        placeOf('codec', codec),
        placeOf('length', length),
      );
    }
    return { item, places };
  });
  return { facets, items };
}
