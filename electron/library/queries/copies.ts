import type { Database } from 'better-sqlite3';
import type { CopyInfo } from '../../../shared/model.ts';
import { AUDIO_COLUMNS, audioFrom, COPY_TABLES, type AudioColumns } from '../index/audio-refs.ts';
import { all, column } from '../index/statements.ts';
import type { AudioRef } from '../install/audio.ts';

export interface Copy extends CopyInfo {
  audio: AudioRef;
}

/** In the order of their files. */
export function copiesOf(db: Database, sound: { id: number }): Copy[] {
  const select = `
    SELECT file, instance, level, plugin, platform, ${AUDIO_COLUMNS} FROM ${COPY_TABLES}
    WHERE item = ? ORDER BY place, instance`;
  return all<CopyInfo & AudioColumns>(db, select, sound.id).map((row) => {
    const { file, instance, level, plugin, platform } = row;
    return { file, instance, level, plugin, platform, audio: audioFrom(row) };
  });
}

/** Where a sound's bytes lie: in the copy with this place among its copies, or else in its first. */
export function audioOf(db: Database, sound: { id: number }, copy = 0): AudioRef {
  const select = `SELECT ${AUDIO_COLUMNS} FROM ${COPY_TABLES} WHERE item = ? ORDER BY place, instance LIMIT ?`;
  const rows = all<AudioColumns>(db, select, sound.id, copy + 1);
  if (rows.length === 0) throw new Error('That is no longer in the install: its file has changed.');
  return audioFrom(rows[copy] ?? rows[0]);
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
