import { withoutCueExtension } from '../../../shared/formats/cues.ts';
import type { Remark } from '../../../shared/mod/report.ts';
import type { NewSound } from '../../../shared/mod/settings.ts';
import { withoutAif } from '../../../shared/text.ts';
import { joinSubtitle, splitSubtitle } from '../../../shared/uses/speaker.ts';
import { textDecoder } from '../install/text.ts';
import { cueKey, type Game } from './game.ts';
import { hintsAmong } from './hints.ts';
import { remark } from './remark.ts';
import type { SubtitleTable } from './subtitle-table.ts';
import type { Line } from './transcript-file.ts';

export interface SubtitleEdit {
  key: string;
  text: string;
  file: string;
  row: number | null;
}

/** What the rows of a transcript change. A line that is played twice has two rows, and one edit serves both. */
export function rowEdits(
  file: string,
  lines: Line[],
  game: Game,
  table: SubtitleTable,
  additions: Map<string, NewSound>,
  remarks: Remark[],
): SubtitleEdit[] {
  const decode = textDecoder(game.encoding);
  const ambients = game.cues.filter(({ fields }) => fields.kind === 'ambient').map(({ name }) => name);
  const names = [...[...game.sounds.keys(), ...additions.keys()].map(withoutAif), ...ambients];
  const hint = hintsAmong(names);
  const byKey = new Map(names.map((name) => [lookUpKey(name), name]));

  return lines.flatMap(({ row, ...line }): SubtitleEdit[] => {
    const given = [withoutCueExtension(line.cue), withoutAif(line.sound)].filter(Boolean);
    const known = given.flatMap((name) => byKey.get(lookUpKey(name)) ?? []);
    const entry = known.flatMap((name) => table.find(name) ?? []).at(0);
    const before = splitSubtitle(decode(entry?.text ?? ''));
    // The game breaks lines by itself, and only at ordinary spaces.
    const text = joinSubtitle(line.speaker ?? before.speaker, line.text).replace(/ ?[\r\n\t\xa0]\s*/g, ' ');
    if (plain(text) === plain(joinSubtitle(before.speaker, before.text))) return [];
    if (entry && !line.text)
      remarks.push(remark('warning', file, `This row empties the subtitle ${entry.key}.`, { row }));

    const key = entry?.key ?? known.at(0);
    // A key that starts with a digit is compared from a name's second character, so it can't be a whole name.
    if (key && (entry || /^[A-Za-z_][ -\xff]*$/.test(key))) return [{ key, text, file, row }];
    const message = key
      ? `The game can't find a subtitle by the name ${key}. Clear the row's text.`
      : given.length > 0
        ? `The game has no line ${given[0]}.${hint(given[0])}`
        : 'This row has a text, but names no cue and no sound.';
    remarks.push(remark('error', file, message, { row }));
    return [];
  });
}

function lookUpKey(name: string): string {
  return cueKey('ambient', name).toLowerCase();
}

/** Without the differences that saving a sheet may bring. */
function plain(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim();
}
