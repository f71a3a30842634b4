import type { Progress } from '../../shared/model.ts';

export const EXIT = { found: 1, nothingDone: 2 };

const CLEAR_LINE = '\r\x1b[K';
const WIDEST_COLUMN = 48;
let showsProgress = false;

/** Game text must not steer the terminal or break a table's rows. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => (/\s/.test(character) ? ' ' : '\ufffd'));
}

/** Results go to standard output. */
export function print(text: string): void {
  clearProgress();
  process.stdout.write(text);
}

export function printLines(lines: string[]): void {
  print(lines.map((line) => `${printable(line).trimEnd()}\n`).join(''));
}

/** Messages go to standard error. */
export function say(message: string): void {
  clearProgress();
  process.stderr.write(`${printable(message)}\n`);
}

/** Something was damaged, failed or was found, and the command goes on. */
export function flag(message?: string): void {
  if (message) say(message);
  process.exitCode ||= EXIT.found;
}

export function showProgress({ step, done, total }: Progress): void {
  if (!process.stderr.isTTY) return;
  showsProgress = true;
  process.stderr.write(`${CLEAR_LINE}${step}… ${Math.floor((100 * done) / total)}%`);
}

export function clearProgress(): void {
  if (showsProgress) process.stderr.write(CLEAR_LINE);
  showsProgress = false;
}

/** Rows as lines of aligned columns. One very long cell doesn't widen its whole column. */
export function table(rows: string[][], indent = ''): string[] {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, i) => (widths[i] = Math.min(WIDEST_COLUMN, Math.max(widths[i] ?? 0, cell.length))));
  return rows.map((row) => indent + row.map((cell, i) => cell.padEnd(widths[i])).join('  '));
}
