import type { Database } from 'better-sqlite3';
import type { Problem } from '../../../shared/findings.ts';
import type { CueKind } from '../../../shared/formats/cues.ts';
import type { ItemHandle, Platform } from '../../../shared/model.ts';
import { fold } from '../../../shared/text.ts';
import { AUDIO_COLUMNS, audioFrom, COPY_TABLES, type AudioColumns } from '../index/audio-refs.ts';
import { subtitlesOf } from '../index/derive/text.ts';
import { all, column } from '../index/statements.ts';
import type { AudioRef } from '../install/audio.ts';
import { isScript } from '../install/file-names.ts';
import { textDecoder } from '../install/text.ts';
import { isPartial, problemsOf } from '../queries/overview.ts';

export interface InventoryItem extends ItemHandle {
  levels: number[];
  platforms: Platform[];
}

export interface InventorySound extends InventoryItem {
  audio: AudioRef;
}

export interface InventoryCue extends InventoryItem {
  kind: CueKind;
  /** As JSON, which is compared without being parsed. */
  fields: string;
}

export interface ListedScript {
  file: string;
  damaged: boolean;
  /** Each is a command and the name that it is given. */
  calls: { call: string; line: number }[];
}

/** All that a diff needs of an install, as plain data. */
export interface Inventory {
  partial: boolean;
  problems: Problem[];
  sounds: InventorySound[];
  cues: InventoryCue[];
  /** By their keys, in any letter case. */
  subtitles: Map<string, { key: string; bytes: string; text: string }>;
  /** By their folders and names, which are the same in the game and in a mod. */
  scripts: Map<string, ListedScript>;
}

type Stored<T> = Omit<T, 'levels' | 'platforms'> & { levels: Uint8Array; platforms: string };

const SOUNDS = `
  SELECT items.id, items.kind, items.name, levels, ${AUDIO_COLUMNS}, min(published.place),
    group_concat(DISTINCT platform) AS platforms
  FROM items CROSS JOIN ${COPY_TABLES} WHERE item = items.id GROUP BY items.place`;
const CUES = `
  SELECT id, kind, name, levels, (SELECT fields FROM cues WHERE item = id) AS fields
  FROM items WHERE kind != 'sound' ORDER BY place`;
const CALLS = `
  SELECT file, role || ' ' || to_name AS call, line FROM published JOIN refs ON source = published.id
  WHERE from_kind = 'script' ORDER BY refs.id`;

export function inventoryOf(db: Database, encoding: string): Inventory {
  const problems = problemsOf(db);
  const decode = textDecoder(encoding);
  return {
    partial: isPartial(db),
    problems,
    sounds: all<Stored<InventoryItem> & AudioColumns>(db, SOUNDS).map((row) => {
      const platforms = row.platforms.split(',').sort() as Platform[];
      return { id: row.id, kind: row.kind, name: row.name, levels: [...row.levels], platforms, audio: audioFrom(row) };
    }),
    cues: all<Stored<InventoryCue>>(db, CUES).map((row) => ({ ...row, levels: [...row.levels], platforms: [] })),
    subtitles: new Map(subtitlesOf(db).map((entry) => [fold(entry.key), { ...entry, text: decode(entry.bytes) }])),
    scripts: scriptsOf(db, problems),
  };
}

function scriptsOf(db: Database, problems: Problem[]): Inventory['scripts'] {
  const keyOf = (file: string): string => fold(file.split('/').slice(-2).join('/'));
  const calls = Map.groupBy(all<{ file: string; call: string; line: number }>(db, CALLS), ({ file }) => keyOf(file));
  const damaged = new Set(problems.map(({ file }) => keyOf(file)));
  const files = column<string>(db, 'SELECT file FROM published ORDER BY place').filter(isScript);
  return new Map(
    files.map((file) => [
      keyOf(file),
      { file, damaged: damaged.has(keyOf(file)), calls: calls.get(keyOf(file)) ?? [] },
    ]),
  );
}
