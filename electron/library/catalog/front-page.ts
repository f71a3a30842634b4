import type { Facet } from '../../../shared/model.ts';
import type { SoundCard } from './cards.ts';
import type { Catalog } from './catalog.ts';
import { countFacets } from './facets.ts';
import type { Ids } from './items.ts';
import { overviewOf, type Overview } from './overview.ts';
import { search } from './search.ts';

/** What a window shows of an install before anything is asked: the list of all sounds, as far as a screen reaches. */
export interface FrontPage {
  overview: Overview;
  ids: number[];
  cards: SoundCard[];
  facets: Facet[];
}

/** Ids last only as long as a process, so what is stored is what they stand for. */
type Stored = Omit<FrontPage, 'ids'> & { identities: string[] };

const ROWS = 80;

export function frontPageOf(catalog: Catalog): Stored {
  const { conditions } = search({ catalog, collections: new Map() });
  return {
    overview: overviewOf(catalog),
    identities: catalog.sounds.map(({ identity }) => identity),
    cards: catalog.soundCards.slice(0, ROWS),
    facets: countFacets(catalog, conditions),
  };
}

export function withIds({ identities, cards, ...page }: Stored, idOf: Ids): FrontPage {
  const ids = identities.map(idOf);
  return { ...page, ids, cards: cards.map((card, i) => ({ ...card, id: ids[i] })) };
}
