import type { Sort } from '../../../shared/model.ts';
import { ascending, naturalKey } from '../../../shared/text.ts';
import type { Card } from './cards.ts';
import { repeatedBytes } from './duplicates.ts';
import type { Found } from './filters.ts';
import type { Extras } from './rows.ts';

type Key = string | number | undefined;

const KEYS: Record<Sort['column'], (card: Card, extras: Extras) => Key> = {
  name: ({ keys }) => keys.order,
  length: (card) => (card.kind === 'sound' ? card.frames / card.rate : undefined),
  format: (card) => (card.kind === 'sound' ? naturalKey(`${card.channels} ${card.rate} ${card.codec}`) : card.kind),
  loudness: (card, { analyses }) => (card.kind === 'sound' ? analyses.get(card.hash)?.loudness : undefined),
  levels: ({ keys }) => String.fromCharCode(...keys.levels) || undefined,
  text: ({ keys }) => keys.text ?? undefined,
  repeats: (card) => (card.kind === 'sound' ? repeatedBytes(card) : undefined),
  // The first name of each set, which keeps the set together.
  aliases: (card) =>
    card.kind === 'sound' ? [card.name, card.aliases[0] ?? card.name].map(naturalKey).sort()[0] : undefined,
  plays: (card) => (card.kind === 'sound' ? undefined : naturalKey(card.plays.join())),
  sounds: (card) => (card.kind === 'sound' ? undefined : card.sounds),
};

/** Ties stay in natural order, and items without a value come last in either direction. */
export function sorted(found: Found[], { column, descending }: Sort, extras: Extras): Found[] {
  const sign = descending ? -1 : 1;
  return found
    .map((card) => ({ card, key: card.kind === 'lost' ? undefined : KEYS[column](card, extras) }))
    .sort((a, b) => {
      if (a.key === undefined || b.key === undefined) return Number(a.key === undefined) - Number(b.key === undefined);
      return sign * ascending(a.key, b.key) || ascending(a.card.keys.order, b.card.keys.order);
    })
    .map(({ card }) => card);
}
