import type { Database } from 'better-sqlite3';
import type { Finding, Problem } from '../../../shared/findings.ts';
import { count, fold } from '../../../shared/text.ts';
import { first } from '../index/statements.ts';
import { problemsOf } from '../queries/overview.ts';

/** Items with one cause in one file, such as a missing `.raw`, are one finding. */
export function* damageFindings(db: Database): Generator<Finding> {
  for (const same of Map.groupBy(problemsOf(db), ({ file, cause }) => `${file}\0${cause}`).values()) {
    const [{ file, name, cause }] = same;
    const names = same.map((problem) => problem.name).join(', ');
    yield {
      severity: 'error',
      rule: 'damaged',
      message: `${cause[0].toUpperCase()}${cause.slice(1)}.`.replace(/^Level(?=\d)/, 'level'),
      effect:
        same.length > 1 ? `${count(same.length, 'item')} of this file are left out: ${names}.` : effectOf(db, same[0]),
      kind: 'file',
      name: same.length > 1 ? file : (name ?? file),
      file,
      line: null,
      id: null,
    };
  }
}

function effectOf(db: Database, { kind, name }: Problem): string {
  if (name === null) return 'Nothing in this file is listed.';
  if (kind === 'user') return 'The sounds that it plays are not listed as played by it.';
  if (kind === 'text') return 'What it says is left out.';
  const elsewhere = first(db, `SELECT 1 FROM items WHERE folded = ? AND kind = 'sound'`, fold(name));
  return kind === 'sound' && elsewhere
    ? 'This copy is left out. The sound still plays and exports from another file.'
    : 'It is left out: never played, never exported.';
}
