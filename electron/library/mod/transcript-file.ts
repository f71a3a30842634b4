import { parse } from 'csv-parse/sync';
import type { Remark } from '../../../shared/mod/report.ts';
import { causeOf } from '../errors.ts';
import { remark } from './remark.ts';
import { readSmallFile } from './text-file.ts';

/** The cells of a transcript's row that a mod needs. */
export interface Line {
  row: number;
  cue: string;
  sound: string;
  /** Null where the sheet has no such column. */
  speaker: string | null;
  text: string;
}

/** Spreadsheets choose among these by the user's language. */
const DELIMITERS = [',', ';', '\t', '|'];
/** People put a title or a few notes above the header. */
const MOST_ROWS_ABOVE = 20;
/** The apostrophe that keeps a spreadsheet from taking a cell for a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@\t\r＝＋－＠])/;

/** Reads the transcript as we write it, or as a spreadsheet saves it again. `file` names it in the remarks. */
export async function readTranscript(path: string, file: string, remarks: Remark[]): Promise<Line[]> {
  const fail = (message: string, row: number | null = null): [] => {
    remarks.push(remark('error', file, message, { row }));
    return [];
  };
  let rows: string[][];
  try {
    const bytes = await readSmallFile(path);
    const delimiter = DELIMITERS.find((one) => startsWithHeader(bytes, one));
    if (!delimiter) return fail('It has no header with the columns cue, sound and text. Put the header row back.');
    rows = rowsOf(bytes, delimiter);
  } catch (error) {
    return fail(`It can't be read: ${causeOf(error)}.`);
  }

  const top = rows.findIndex(isHeader);
  const header = rows[top].map(columnName);
  const twice = ['cue', 'sound', 'speaker', 'text'].find((name) => header.indexOf(name) !== header.lastIndexOf(name));
  if (twice) return fail(`Two columns are named ${twice}. Rename or remove one of them.`, top + 1);
  const garbled = rows.findIndex((cells) => cells.some((cell) => cell.includes('\ufffd')));
  if (garbled >= 0) return fail('The file is not in UTF-8. Save it again as "CSV UTF-8".', garbled + 1);

  return rows.flatMap((cells, i): Line[] => {
    const cell = (name: string): string => (cells[header.indexOf(name)] ?? '').trim().replace(FORMULA_GUARD, '');
    const [row, cue, sound, text] = [i + 1, cell('cue'), cell('sound'), cell('text')];
    if (i <= top || isHeader(cells) || !(cue || sound || text)) return [];
    if (cells.length <= header.indexOf('text')) return fail('This row ends before its text.', row);
    if (cells.slice(header.length).some((extra) => extra.trim())) {
      return fail('This row has more cells than the header. Put its text between double quotes.', row);
    }
    return [{ row, cue, sound, speaker: header.includes('speaker') ? cell('speaker') : null, text }];
  });
}

function rowsOf(bytes: Buffer, delimiter: string, to?: number): string[][] {
  const lenient = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
  return parse(bytes, { bom: true, delimiter, record_delimiter: ['\r\n', '\n', '\r'], to, ...lenient });
}

function startsWithHeader(bytes: Buffer, delimiter: string): boolean {
  for (let count = 1; count <= MOST_ROWS_ABOVE; count++) {
    if (rowsOf(bytes, delimiter, count).some(isHeader)) return true;
  }
  return false;
}

function isHeader(cells: string[]): boolean {
  const names = cells.map(columnName);
  return names.includes('text') && (names.includes('cue') || names.includes('sound'));
}

function columnName(cell: string): string {
  return cell.trim().toLowerCase();
}
