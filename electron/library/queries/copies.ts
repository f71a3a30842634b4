import type { Database } from 'better-sqlite3';
import type { CopyInfo } from '../../../shared/details.ts';
import { AUDIO_COLUMNS, audioFrom, COPY_TABLES, type AudioColumns } from '../index/audio-refs.ts';
import { all, column, first } from '../index/statements.ts';
import type { AudioRef } from '../install/audio.ts';

export interface Copy extends CopyInfo {
  audio: AudioRef;
}

type CopyColumns = CopyInfo & AudioColumns;

const COPY_COLUMNS = `file, instance, level, plugin, platform, ${AUDIO_COLUMNS}`;

/** In the order of their files. */
export function copiesOf(db: Database, { id }: { id: number }): Copy[] {
  const select = `SELECT ${COPY_COLUMNS} FROM ${COPY_TABLES} WHERE item = ? ORDER BY place, instance`;
  return all<CopyColumns>(db, select, id).map(copyFrom);
}

/** Where a sound's bytes lie: in the copy with this place among its copies, or else in its first. */
export function audioOf(db: Database, sound: { id: number }, copy = 0): AudioRef {
  const select = `SELECT ${AUDIO_COLUMNS} FROM ${COPY_TABLES} WHERE item = ? ORDER BY place, instance LIMIT 1 OFFSET ?`;
  const row = first<AudioColumns>(db, select, sound.id, copy) ?? first<AudioColumns>(db, select, sound.id, 0);
  if (!row) throw new Error('That is no longer in the install: its file has changed.');
  return audioFrom(row);
}

/** The files that hold a sound or a cue, once for each copy. */
export function filesOf(db: Database, item: { id: number }): string[] {
  const select = `
    SELECT file FROM (SELECT source FROM copies WHERE item = ? UNION ALL SELECT source FROM cues WHERE item = ?)
    JOIN published ON id = source ORDER BY place`;
  return column(db, select, item.id, item.id);
}

export function pathOfFile(db: Database, file: string): string | undefined {
  return column<string>(db, 'SELECT path FROM published WHERE file = ?', file).at(0);
}

function copyFrom(row: CopyColumns): Copy {
  const { file, instance, level, plugin, platform } = row;
  return { file, instance, level, plugin, platform, audio: audioFrom(row) };
}
