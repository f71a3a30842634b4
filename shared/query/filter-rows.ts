/** The search box as a filter of a page's own rows. A report of that page goes through the same filter. */
import type { Change } from '../diff.ts';
import type { Finding } from '../findings.ts';
import { fold } from '../text.ts';
import type { TranscriptRow } from '../transcript.ts';
import { parseQuery } from './parse.ts';
import { matcher } from './pattern.ts';

/** `scope` is one kind of change or one severity; empty for all. */
export interface RowFilter {
  scope: string;
  query: string;
}

/** The rows whose text has every word of the query. */
export function filterRows<Row>(rows: Row[], query: string, textOf: (row: Row) => string): Row[] {
  const clauses = parseQuery(query).map((clause) => clause.map((term) => ({ ...term, test: matcher(term) })));
  const fits = (text: string): boolean =>
    clauses.every((clause) => clause.some(({ test, negated }) => test(text) !== negated));
  return clauses.length > 0 ? rows.filter((row) => fits(fold(textOf(row)))) : rows;
}

export function changeText({ kind, name, detail }: Change): string {
  return `${kind} ${name} ${detail}`;
}

export function filterChanges(changes: Change[], { scope, query }: RowFilter): Change[] {
  return filterRows(changes, query, changeText).filter(({ change }) => change.startsWith(scope));
}

export function findingText({ kind, name, file, line, message }: Finding): string {
  return `${kind} ${name} ${file}:${line} ${message}`;
}

export function filterFindings(findings: Finding[], { scope, query }: RowFilter): Finding[] {
  return filterRows(findings, query, findingText).filter(({ severity }) => severity.startsWith(scope));
}

export function lineText({ scene, speaker, text, cue, sound }: TranscriptRow): string {
  return [scene, speaker, text, cue, sound].join(' ');
}
