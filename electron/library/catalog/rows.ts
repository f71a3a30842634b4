import type { Analysis } from '../../../shared/audio/analysis.ts';
import type { CueRow, Details, Row, SoundInfo, SoundRow } from '../../../shared/model.ts';
import { entryKey, FAVOURITES, type Collections } from '../user/collections.ts';
import type { CueCard, SoundCard } from './cards.ts';
import type { Described } from './details.ts';
import type { Found } from './filters.ts';

/** What a sound has besides what the game's files say: the user's mark, and its waveform once that is drawn. */
export interface Extras {
  collections: Collections;
  analyses: ReadonlyMap<string | null, Analysis>;
}

export function rowOf(card: SoundCard, extras: Extras): SoundRow;
export function rowOf(card: SoundCard | CueCard, extras: Extras): SoundRow | CueRow;
export function rowOf(card: Found, extras: Extras): Row;
export function rowOf({ keys: _, ...row }: Found, extras: Extras): Row {
  return row.kind === 'sound' ? { ...row, ...extrasOf(row, extras) } : row;
}

export function withExtras(details: Described, extras: Extras): Details {
  return details.kind === 'sound' ? { ...details, ...extrasOf(details, extras) } : details;
}

function extrasOf(
  sound: Pick<SoundInfo, 'name' | 'hash'>,
  { collections, analyses }: Extras,
): Pick<SoundRow, 'favourite' | 'analysis'> {
  return {
    favourite: collections.get(FAVOURITES)?.has(entryKey(sound)) ?? false,
    analysis: analyses.get(sound.hash) ?? null,
  };
}
