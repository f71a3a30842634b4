import type { Sort } from '../../../shared/model.ts';
import { ascending, naturalKey } from '../../../shared/text.ts';
import { repeatedBytes } from './duplicates.ts';
import { levelsOf, type Found } from './filters.ts';
import type { Item } from './items.ts';
import { playsOf, soundNames, type View } from './rows.ts';

type Key = string | number | undefined;

const KEYS: Record<Sort['column'], (item: Item, view: View) => Key> = {
  name: ({ order }) => order,
  length: (item) => (item.kind === 'sound' ? item.audio.frames / item.audio.rate : undefined),
  format: (item) =>
    item.kind === 'sound' ? naturalKey(`${item.audio.channels} ${item.audio.rate} ${item.audio.codec}`) : item.kind,
  loudness: (item, { analyses }) => (item.kind === 'sound' ? analyses.get(item.hash)?.loudness : undefined),
  levels: (item, { catalog }) => String.fromCharCode(...levelsOf(item, catalog)) || undefined,
  text: (item, { catalog }) => catalog.dialogue.lineOf(item)?.folded,
  repeats: (item) => (item.kind === 'sound' ? repeatedBytes(item) : undefined),
  aliases: (item, { catalog }) => (item.kind === 'sound' ? catalog.sameAudio(item)[0].order : undefined),
  plays: (item) => (item.kind === 'sound' ? undefined : naturalKey(playsOf(item).join())),
  sounds: (item, { catalog }) => (item.kind === 'sound' ? undefined : soundNames(item, catalog).length),
};

/** Ties stay in natural order, and items without a value come last in either direction. */
export function sorted(found: Found[], { column, descending }: Sort, view: View): Found[] {
  const sign = descending ? -1 : 1;
  return found
    .map((item) => ({
      item,
      key: item.kind === 'lost' ? undefined : KEYS[column](item, view),
    }))
    .sort((a, b) => {
      if (a.key === undefined || b.key === undefined) return Number(a.key === undefined) - Number(b.key === undefined);
      return sign * ascending(a.key, b.key) || ascending(a.item.order, b.item.order);
    })
    .map(({ item }) => item);
}
