/** Adds an export's rows to a manifest that the user may have edited, sorted, or given more rows and columns. */
import { crc32 } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { toCsv, toCsvAsItIs } from './csv.ts';
import { pathKey } from './file-name.ts';

export interface ManifestRow {
  /** By column. `file` tells the rows apart. */
  cells: Record<string, string | number | null> & { file: string };
  /** The file was written just now, rather than found in place. */
  fresh: boolean;
}

/** These columns are measured, so they follow a file that is written again. The others are text that a user may change. */
const MEASURED = ['seconds', 'frames', 'channels', 'rate', 'codec', 'hash'];
/** A checksum of the row's text as we wrote it, which tells whether the user has changed that. */
const CHECK = 'check';

export function mergeManifest(before: string, columns: string[], rows: ManifestRow[]): string {
  const { header = [...columns, CHECK], records, delimiter } = readTable(before);
  const textColumns = columns.filter((column) => column !== 'file' && !MEASURED.includes(column));
  const cellOf = (record: string[], column: string): string => record[header.indexOf(column)] ?? '';
  // The letter keeps a spreadsheet from taking it for a number.
  const checkOf = (record: string[]): string =>
    `c${crc32(JSON.stringify(textColumns.map((column) => cellOf(record, column)))).toString(16)}`;
  const byFile = new Map(records.map((record) => [pathKey(cellOf(record, 'file')), record]));

  // Writing our cells as CSV and reading them back escapes them in the same way as the cells in the file.
  const escaped = readTable(
    toCsv(
      columns,
      rows.map(({ cells }) => cells),
    ),
  ).records;
  escaped.forEach((cells, i) => {
    const own = header.map((column) => cells[columns.indexOf(column)] ?? '');
    if (header.includes(CHECK)) own[header.indexOf(CHECK)] = checkOf(own);
    const record = byFile.get(pathKey(cellOf(own, 'file')));
    if (!record) return void records.push(own);
    const edited = cellOf(record, CHECK) !== checkOf(record);
    const renewed = [...(rows[i].fresh ? MEASURED : []), ...(edited ? [] : [...textColumns, CHECK])];
    header.forEach((column, at) => (record[at] = renewed.includes(column) ? own[at] : record[at]));
  });
  return toCsvAsItIs([header, ...records], delimiter);
}

/** The `pathKey` of each file that a manifest lists. */
export function listedFiles(text: string): string[] {
  const { header = [], records } = readTable(text);
  return records.map((record) => pathKey((record[header.indexOf('file')] ?? '').replace(/^'(?=[-=+@])/, '')));
}

function readTable(text: string): { header?: string[]; records: string[][]; delimiter: string } {
  // In many countries, spreadsheets save CSV with semicolons.
  const delimiter = /[,;\t]/.exec(text)?.[0] ?? ',';
  const [header, ...records] = parse(text, {
    bom: true,
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    skip_empty_lines: true,
  });
  if (header && !header.includes('file')) throw new Error('it has no column named “file”');
  return { header, records, delimiter };
}
