import { formatText } from '../../shared/audio/format.ts';
import type { CueRow, SoundInfo } from '../../shared/model.ts';
import { duration } from '../../shared/text.ts';
import { labelOf } from '../library/library.ts';
import { table } from './output.ts';

export function soundCells(sound: SoundInfo): string[] {
  return [sound.name, duration(sound.frames / sound.rate), formatText(sound, ' '), sound.levels.join(',') || '-'];
}

/** `mark` can change a subtitle before it is shown, such as to put brackets around a match. */
export function rowTable(rows: (SoundInfo | CueRow)[], mark: (text: string) => string = String): string[] {
  if (rows.length === 0) return [];
  const cells = rows.map((row) => [
    ...(row.kind === 'sound'
      ? soundCells(row)
      : [labelOf(row), row.kind, row.plays.join(' '), row.playableIn.join(',') || '-']),
    mark(row.text ?? ''),
  ]);
  const middle = rows.every(({ kind }) => kind === 'sound') ? ['LENGTH', 'FORMAT'] : ['KIND', 'PLAYS'];
  return table([['NAME', ...middle, 'LEVELS', rows.some(({ text }) => text) ? 'TEXT' : ''], ...cells]);
}
