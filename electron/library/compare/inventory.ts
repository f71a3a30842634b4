import type { Database } from 'better-sqlite3';
import type { CueKind } from '../../../shared/formats/cues.ts';
import type { Link, Problem } from '../../../shared/model.ts';
import { AUDIO_COLUMNS, audioFrom, COPY_TABLES, type AudioColumns } from '../index/audio-refs.ts';
import { all } from '../index/statements.ts';
import type { AudioRef } from '../install/audio.ts';
import { isPartial, problemsOf } from '../queries/overview.ts';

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

type Stored<T> = Omit<T, 'levels'> & { levels: Uint8Array };

const SOUNDS = `
  SELECT items.id, items.kind, items.name, levels, ${AUDIO_COLUMNS}, min(published.place)
  FROM items CROSS JOIN ${COPY_TABLES} WHERE item = items.id GROUP BY items.place`;
const CUES = `
  SELECT id, kind, name, levels, (SELECT fields FROM cues WHERE item = id) AS fields
  FROM items WHERE kind != 'sound' ORDER BY place`;

export function inventoryOf(db: Database): Inventory {
  return {
    partial: isPartial(db),
    problems: problemsOf(db),
    sounds: all<Stored<Listed> & AudioColumns>(db, SOUNDS).map((row) => {
      return { id: row.id, kind: row.kind, name: row.name, levels: [...row.levels], audio: audioFrom(row) };
    }),
    cues: all<Stored<ListedCue>>(db, CUES).map((row) => ({ ...row, levels: [...row.levels] })),
  };
}
