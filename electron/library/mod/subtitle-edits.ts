import iconv from 'iconv-lite';
import { ENCODINGS, type Subtitle } from '../../../shared/formats/subtitles.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Remark } from '../../../shared/mod/report.ts';
import type { NewSound } from '../../../shared/mod/settings.ts';
import { figure, withoutAif } from '../../../shared/text.ts';
import { textDecoder } from '../install/text.ts';
import type { Game } from './game.ts';
import type { Project } from './project.ts';
import { remark } from './remark.ts';
import { SubtitleTable } from './subtitle-table.ts';
import { rowEdits, type SubtitleEdit } from './transcript-rows.ts';
import type { Line } from './transcript-file.ts';

/** The game's whole table with the project's changes. Entries that it doesn't change keep their bytes and their order. */
export function editSubtitles(
  project: Project,
  game: Game,
  lines: Line[],
  additions: Map<string, NewSound>,
  remarks: Remark[],
): { table: Subtitle[]; keys: string[] } {
  const table = new SubtitleTable(game.subtitles ?? []);
  const added = [...additions].flatMap(([name, { subtitle }]): SubtitleEdit[] =>
    subtitle ? [{ key: withoutAif(name), text: subtitle, file: project.settingsFile, row: null }] : [],
  );
  const edits = [...added, ...rowEdits(project.transcript ?? '', lines, game, table, additions, remarks)];
  const keys: string[] = [];
  if (!game.subtitles && edits.length > 0) {
    const message =
      "A mod must hold all the game's subtitles, and this install lacks them. Use the whole, undamaged game.";
    remarks.push(remark('error', edits[0].file, message));
    return { table: [], keys };
  }
  for (const [first, ...others] of Map.groupBy(edits, ({ key }) => key.toLowerCase()).values()) {
    const { key, text, file, row } = first;
    const rival = others.find((other) => other.text !== text);
    const obstacle = rival ? `Row ${rival.row} gives the subtitle ${key} another text. Make them the same.` : null;
    const message = obstacle ?? subtitleObstacle(key, text, game.encoding);
    if (message) remarks.push(remark('error', file, message, { row }));
    else keys.push(table.set(key, storedText(text, game.encoding)));
  }
  remarks.push(...sharedKeys(game, table, edits));
  return { table: table.entries, keys };
}

/** A key fits every name that starts with it, so a new one may show its text for other lines too. */
function sharedKeys({ cues, subtitles }: Game, table: SubtitleTable, edits: SubtitleEdit[]): Remark[] {
  const old = new Set(subtitles?.map(({ key }) => key));
  const added = new Map(edits.filter(({ key }) => !old.has(key)).map((edit) => [edit.key, edit]));
  return cues.flatMap(({ name, fields }) => {
    const edit = added.size > 0 && fields.kind === 'ambient' && added.get(table.find(name)?.key ?? '');
    if (!edit || edit.key === name) return [];
    const message = `The game shows the subtitle of ${edit.key} for ${name} too, because that name starts with it.`;
    return remark('warning', edit.file, message, { row: edit.row });
  });
}

function storedText(text: string, encoding: string): string {
  return Buffer.from(iconv.encode(text.normalize(), encoding)).toString('latin1');
}

/** Why the game can't hold this text, if it can't. */
export function subtitleObstacle(key: string, text: string, encoding: string): string | null {
  const decode = textDecoder(encoding);
  const lost = [...text.normalize()].find((one) => /\p{Cc}/u.test(one) || decode(storedText(one, encoding)) !== one);
  if (lost) {
    const code = `U+${lost.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
    const name = ENCODINGS[encoding as keyof typeof ENCODINGS] ?? encoding;
    return `The subtitles are in ${name}, which has no "${lost}" (${code}). Change the text, or choose the game's encoding.`;
  }
  const most = LIMITS.subtitleBytes - key.length - 2;
  return storedText(text, encoding).length > most
    ? `The subtitle is longer than ${figure(most)} bytes. Shorten it.`
    : null;
}
