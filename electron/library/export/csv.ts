import { stringify, type Options } from 'csv-stringify/sync';

const FOR_SPREADSHEETS: Options = { bom: true, record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ };

/** CSV as spreadsheets want it. Text that starts like a formula gets a leading apostrophe; numbers stay numbers. */
export function toCsv(columns: string[], records: object[]): string {
  return stringify(records, {
    ...FOR_SPREADSHEETS,
    columns,
    header: true,
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}

/** For cells that were read from a CSV file, whose formulas are the user's own. */
export function toCsvAsItIs(rows: string[][], delimiter: string): string {
  return stringify(rows, { ...FOR_SPREADSHEETS, delimiter });
}
