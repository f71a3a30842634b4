import type { Sort } from '../../shared/search.ts';

export type ColumnName = Sort['column'] | 'waveform';

export interface Column {
  name: ColumnName;
  label: string;
  width: number;
  /** Takes a share of the width that is left over. */
  grows?: number;
  figure?: boolean;
  /** The column is shown only if this much width remains for the subtitles. */
  spare?: number;
}

const COLUMNS: Record<ColumnName, Omit<Column, 'name'>> = {
  name: { label: 'Name', width: 152, grows: 3 },
  waveform: { label: 'Waveform', width: 88 },
  length: { label: 'Length', width: 64, figure: true },
  format: { label: 'Format', width: 80 },
  loudness: { label: 'RMS', width: 74, figure: true, spare: 180 },
  levels: { label: 'Levels', width: 64 },
  text: { label: 'Subtitle', width: 140, grows: 5 },
  repeats: { label: 'Extra copies', width: 104, figure: true },
  aliases: { label: 'Same audio as', width: 150, grows: 2 },
  near: { label: 'Same recording as', width: 150, grows: 2 },
  likeness: { label: 'Likeness', width: 80, figure: true },
  plays: { label: 'Plays', width: 170, grows: 3 },
  sounds: { label: 'Sounds', width: 68, figure: true },
};

const ORDER: ColumnName[] = [
  'name',
  'likeness',
  'waveform',
  'length',
  'format',
  'loudness',
  'sounds',
  'repeats',
  'levels',
  'aliases',
  'near',
  'plays',
  'text',
];
export const LEVEL_PITCH = 12;
/** With more levels than this, the strip's cells get narrower instead of its column wider. */
export const MOST_NUMBERED_LEVELS = 20;

/** Each list's columns, those that matter most first. */
export const SOUND_COLUMNS: ColumnName[] = ['name', 'length', 'waveform', 'levels', 'text', 'format', 'loudness'];
export const CUE_COLUMNS: ColumnName[] = ['name', 'levels', 'plays', 'sounds', 'text'];

export function labelOf(name: ColumnName): string {
  return COLUMNS[name].label;
}

/** As many of the wanted columns as fit. One that the user has resized keeps that width. */
export function fitColumns(
  wanted: ColumnName[],
  room: number,
  levels: number,
  widths: Record<string, number>,
): Column[] {
  const fitting: Column[] = [];
  for (const name of new Set(wanted)) {
    const column = { name, ...COLUMNS[name] };
    if (name === 'levels')
      column.width = Math.max(column.width, Math.min(levels, MOST_NUMBERED_LEVELS) * LEVEL_PITCH + 16);
    // Resizing a column must not make another vanish under the pointer, so only narrowing counts here.
    const needed = Math.min(column.width, widths[name] ?? Infinity);
    if (needed + (wanted.includes('text') ? (column.spare ?? 0) : 0) > room && name !== 'name') break;
    room -= needed;
    fitting.push(name in widths ? { ...column, width: widths[name], grows: 0 } : column);
  }
  const growing = fitting.filter(({ grows }) => grows);
  const shares = growing.reduce((sum, { grows = 0 }) => sum + grows, 0);
  for (const column of growing) column.width += Math.round((room * (column.grows ?? 0)) / shares);
  return fitting.sort((a, b) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name));
}

export function gridOf(columns: Column[]): string {
  return columns.map(({ width, grows }) => (grows ? `minmax(0, ${width}fr)` : `minmax(0, ${width}px)`)).join(' ');
}
