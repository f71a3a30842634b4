import type { CueKind } from '../../../shared/formats/cues.ts';
import type { Link, Problem } from '../../../shared/model.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { audioOf } from '../catalog/items.ts';
import type { AudioRef } from '../install/audio.ts';

export interface Listed extends Link {
  levels: number[];
}

export interface ListedSound extends Listed {
  audio: AudioRef;
}

export interface ListedCue extends Listed {
  kind: CueKind;
  /** As JSON, which is compared without being parsed. */
  fields: string;
}

/** All that a diff needs of an install, as plain data. */
export interface Inventory {
  partial: boolean;
  problems: Problem[];
  sounds: ListedSound[];
  cues: ListedCue[];
}

export function inventoryOf({ partial, problems, sounds, cues }: Catalog): Inventory {
  return {
    partial,
    problems,
    sounds: sounds.map((sound) => ({
      id: sound.id,
      kind: 'sound',
      name: sound.name,
      levels: sound.levels,
      audio: audioOf(sound),
    })),
    cues: cues.map(({ id, kind, name, levels, fields }) => ({
      id,
      kind,
      name,
      levels,
      fields: JSON.stringify(fields),
    })),
  };
}
