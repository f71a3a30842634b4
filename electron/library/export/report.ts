import { EOL } from 'node:os';
import type { Diff } from '../../../shared/diff.ts';
import type { Finding } from '../../../shared/findings.ts';
import { fieldText } from '../../../shared/formats/cue-fields.ts';
import type { Row, SoundRow } from '../../../shared/model.ts';
import { toCsv } from './csv.ts';

export type ReportFormat = 'csv' | 'json';

/** Results in the shapes that the docs promise. Ids are only for the window, so they are left out. */
export function toJson(value: unknown): string {
  const hidden = new Set(['id', 'analysis', 'waveform']);
  return `${JSON.stringify(value, (key, field) => (hidden.has(key) ? undefined : field), 2)}\n`;
}

/** Decibels to a hundredth, and seconds to less than a frame. */
function rounded<Figures extends object | null>(figures: Figures): Figures {
  const round = ([key, value]: [string, unknown]): unknown[] => [
    key,
    typeof value === 'number' ? Number(value.toFixed(key.endsWith('Db') ? 2 : 6)) : value,
  ];
  return figures && Object.fromEntries(Object.entries(figures).map(round));
}

/** `installs` are the paths of the two sides. */
export function diffReport(diff: Diff, format: ReportFormat, installs?: { a: string; b: string }): string {
  const changes = diff.changes.map((change) => ({ ...change, comparison: rounded(change.comparison) }));
  if (format === 'json') return toJson({ installs, ...diff, changes });
  const records = changes.flatMap(({ a, b, comparison, fields, ...change }) => {
    const record = { ...change, ...comparison, levelsA: a?.levels.join(' '), levelsB: b?.levels.join(' ') };
    if (fields.length === 0) return [record];
    return fields.map((field) => ({
      ...record,
      detail: '',
      field: field.field,
      a: fieldText(field.a),
      b: fieldText(field.b),
    }));
  });
  const figures = ['verdict', 'gainDb', 'residualDb', 'lengthDifference'];
  const columns = ['change', 'kind', 'name', 'levelsA', 'levelsB', ...figures, 'field', 'a', 'b', 'detail'];
  return toCsv(
    installs ? [...columns, 'installA', 'installB'] : columns,
    records.map((record) => ({ ...record, installA: installs?.a, installB: installs?.b })),
  );
}

/** Named lists of sounds, such as the four that compare two levels. */
export function listsReport(lists: Record<string, SoundRow[]>, format: ReportFormat): string {
  if (format === 'json') return toJson(lists);
  const records = Object.entries(lists).flatMap(([list, rows]) =>
    rows.map((row) => ({ ...row, list, levels: row.levels.join(' ') })),
  );
  return toCsv(
    ['list', 'name', 'levels', 'copies', 'size', 'frames', 'channels', 'rate', 'codec', 'hash', 'text'],
    records,
  );
}

export function findingsReport(findings: Finding[], format: ReportFormat): string {
  if (format === 'json') return toJson(findings);
  return toCsv(['severity', 'rule', 'kind', 'name', 'file', 'line', 'message', 'effect'], findings);
}

/** Rows for the clipboard. They get pasted into spreadsheets, where each must stay one line of text. */
export function copiedRows(rows: Row[], withText: boolean): string {
  const plain = (text: string): string => text.replace(/\p{Cc}+/gu, ' ').replace(/^[=+\-@]/, "'$&");
  const cells = (row: Row): string[] => (withText && 'text' in row && row.text ? [row.name, row.text] : [row.name]);
  return rows.map((row) => cells(row).map(plain).join('\t')).join(EOL);
}
