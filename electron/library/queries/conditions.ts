/** The SQL conditions that compare a term's value with a column. */
import type { Term } from '../../../shared/query/parse.ts';
import { fold } from '../../../shared/text.ts';
import { anyOf, sql, type Sql } from './sql.ts';

const NUMBER = String.raw`(\d+\.?\d*?|\.\d+)`;
const COMPARISON = new RegExp(String.raw`^(?:([<>]?=?)${NUMBER}|${NUMBER}\.\.${NUMBER}?)$`);

/** The condition that folded text contains the term. */
export function holds(text: Sql, term: Term): Sql {
  return isPlain(term) ? sql`instr(${text}, ${fold(term.value)})` : sql`${text} GLOB ${`*${globOf(term)}*`}`;
}

/** The condition that folded text equals the term. */
export function equals(text: Sql, term: Term): Sql {
  return isPlain(term) ? sql`${text} = ${fold(term.value)}` : sql`${text} GLOB ${globOf(term)}`;
}

/** A number fits a value such as `2`, `>2` or `1..5`. Null if the value is none of those. */
export function fits(amount: Sql, value: string): Sql | null {
  const range = rangeOf(value);
  if (!range) return null;
  const { from, to, open } = range;
  if (!open) return sql`${amount} BETWEEN ${from} AND ${to}`;
  return to === Infinity ? sql`${amount} > ${from}` : sql`${amount} < ${to}`;
}

/** A set of levels has one of the install's levels that fit the value. */
export function hasLevel(set: Sql, value: string, levels: number[]): Sql | null {
  const range = rangeOf(value);
  if (!range) return null;
  const { from, to, open } = range;
  const fitting = levels.filter((level) => (open ? level > from && level < to : level >= from && level <= to));
  return anyOf(fitting.map((level) => sql`instr(${set}, ${Buffer.of(level)})`));
}

function rangeOf(value: string): { from: number; to: number; open: boolean } | null {
  const match = COMPARISON.exec(value);
  if (!match) return null;
  const [, operator, number, from, to = Infinity] = match;
  if (from) return { from: Number(from), to: Number(to), open: false };
  return {
    from: operator[0] === '<' ? -Infinity : Number(number),
    to: operator[0] === '>' ? Infinity : Number(number),
    open: operator === '<' || operator === '>',
  };
}

function isPlain({ literal, value }: Term): boolean {
  return literal || !/[*?]/.test(value);
}

/** SQLite's GLOB has the same `*` and `?` as our queries. It also treats `[` as special, so that is escaped. */
function globOf({ value }: Term): string {
  return fold(value).replaceAll('[', '[[]');
}
