import { formatText } from '../../shared/audio/format.ts';
import type { CueRow, SoundInfo } from '../../shared/model.ts';
import { duration } from '../../shared/text.ts';
import { labelOf } from '../library/library.ts';
import { table } from './output.ts';

export function soundCells(sound: SoundInfo): string[] {
  return [sound.name, duration(sound.frames / sound.rate), formatText(sound, ' '), sound.levels.join(',') || '-'];
}

/** Sounds and cues have other columns, so each get a table. `mark` can change a subtitle before it is shown, such as to put brackets around a match. */
export function rowTable(rows: (SoundInfo | CueRow)[], mark: (text: string) => string = String): string[] {
  const ofSoundsAndCues = [...Map.groupBy(rows, ({ kind }) => kind === 'sound').values()];
  return ofSoundsAndCues.flatMap((some, i) => [...(i > 0 ? [''] : []), ...tableOf(some, mark)]);
}

function tableOf(rows: (SoundInfo | CueRow)[], mark: (text: string) => string): string[] {
  const cells = rows.map((row) => [
    ...(row.kind === 'sound'
      ? soundCells(row)
      : [labelOf(row), row.kind, row.plays.join(' '), row.playableIn.join(',') || '-']),
    mark(row.text ?? ''),
  ]);
  const middle = rows[0].kind === 'sound' ? ['LENGTH', 'FORMAT'] : ['KIND', 'PLAYS'];
  return table([['NAME', ...middle, 'LEVELS', rows.some(({ text }) => text) ? 'TEXT' : ''], ...cells]);
}
