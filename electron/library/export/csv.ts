import { stringify } from 'csv-stringify/sync';

/** CSV as spreadsheets want it. Text that starts like a formula gets a leading apostrophe; numbers stay numbers. */
export function toCsv(columns: string[], records: object[]): string {
  return stringify(records, {
    columns,
    header: true,
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
