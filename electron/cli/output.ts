import { fstatSync, writeFileSync } from 'node:fs';
import { getSystemErrorMessage } from 'node:util';
import type { Problem } from '../../shared/findings.ts';
import type { Progress } from '../../shared/progress.ts';
import { count } from '../../shared/text.ts';

export const EXIT = { found: 1, nothingDone: 2 };

const CLEAR_LINE = '\r\x1b[K';
const WIDEST_COLUMN = 48;
const MOST_NAMES = 8;
const MOST_DAMAGE_LINES = 20;
let showsProgress = false;
let cutShort = false;

/** Control characters in the game's text must not send commands to the terminal, or break a table's rows. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => (/\s/.test(character) ? ' ' : '\ufffd'));
}

/** Call once, before anything is printed. */
export function watchOutput(): void {
  // The program that reads our output, such as `head`, may stop reading early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || reportCutShort(error));
  // Messages that nobody reads are no reason to stop the work.
  process.stderr.on('error', () => {});
}

/** Results go to standard output. A file or a pipe gets them unchanged. */
export function print(text: string): void {
  clearProgress();
  if (process.stdout.isTTY) text = text.split(/\r?\n/).map(printable).join('\n');
  try {
    // Node's stream doesn't notice when a file takes only a part of the text, as on a disk that fills.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    reportCutShort(error as NodeJS.ErrnoException);
  }
}

function reportCutShort({ errno, message }: NodeJS.ErrnoException): void {
  if (cutShort) return;
  cutShort = true;
  say(`The results could not be written in full: ${errno ? getSystemErrorMessage(errno) : message}.`);
  process.exitCode = EXIT.nothingDone;
}

export function printLines(lines: string[]): void {
  print(lines.map((line) => `${printable(line).trimEnd()}\n`).join(''));
}

/** Messages go to standard error. */
export function say(message: string): void {
  clearProgress();
  const write = (): boolean => process.stderr.write(`${printable(message)}\n`);
  // Where both go into one slow pipe, a message must not land inside the results.
  if (process.stdout.writableLength > 0) process.stdout.write('', write);
  else write();
}

/** Something was damaged, failed or was found, and the command goes on. */
export function flag(message?: string): void {
  if (message) say(message);
  process.exitCode ||= EXIT.found;
}

/** Items with one cause in one file, such as a missing `.raw`, share a line. Much damage must not bury the results. */
export function reportDamage(problems: Problem[], prefix: string): void {
  const worstFirst = problems.toSorted((a, b) => Number(a.kind === 'user') - Number(b.kind === 'user'));
  const lines = [...Map.groupBy(worstFirst, ({ file, cause }) => `${file}\0${cause}`).values()];
  for (const same of lines.slice(0, MOST_DAMAGE_LINES)) {
    const names = same.flatMap(({ name }) => name ?? []);
    const items = names.length > 0 ? `${someOf(names)}: ` : '';
    flag(`${prefix}${same[0].file}: ${items}${same[0].cause}.`);
  }
  const rest = lines.slice(MOST_DAMAGE_LINES).flat().length;
  if (rest > 0) flag(`${prefix}${count(rest, 'more problem')} (check lists all).`);
}

/** The first few names of damaged items. */
export function someOf(names: string[]): string {
  const more = names.length > MOST_NAMES ? ` and ${count(names.length - MOST_NAMES, 'other')} (check lists all)` : '';
  return names.slice(0, MOST_NAMES).join(', ') + more;
}

export function reportKept(path: string): void {
  flag(`${path}: a different file is there, and was left. --overwrite replaces it.`);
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
