import type { FrameRange } from '../../pcm.ts';
import { contrastMap } from './contrast-map.ts';
import { unpackPatches, type Patch } from './patch.ts';
import { lanesOf, type PitchRange } from './pitches.ts';
import { scan, type Sighting } from './scan.ts';

/** An audio to look for. */
export interface Sought {
  marks: Uint8Array;
  pitches: PitchRange[];
}

export interface Lead<T> extends Sighting {
  sought: T;
  patch: Patch;
}

/** The sightings of every patch of every audio, the most promising first. */
export function leadsIn<T extends Sought>(clip: Float32Array, range: FrameRange, all: T[]): Lead<T>[] {
  const wanted = all.flatMap((sought) =>
    Array.from(lanesOf(sought.pitches), ([bank, lanes]) => ({ sought, bank, lanes })),
  );
  return [...new Set(wanted.map(({ bank }) => bank))]
    .flatMap((bank) => {
      const inBank = wanted.filter((each) => each.bank === bank);
      const map = contrastMap(
        clip,
        range,
        bank,
        inBank.reduce((union, { lanes }) => union | lanes, 0),
      );
      return inBank.flatMap(({ sought, lanes }) =>
        unpackPatches(sought.marks).flatMap((patch) =>
          scan(map, patch, lanes).map((seen) => ({ ...seen, sought, patch })),
        ),
      );
    })
    .sort((a, b) => b.promise - a.promise);
}
