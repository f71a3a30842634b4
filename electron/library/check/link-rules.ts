import type { Database } from 'better-sqlite3';
import { engineKey } from '../../../shared/formats/cues.ts';
import type { Finding, Kind, Link } from '../../../shared/model.ts';
import { fold } from '../../../shared/text.ts';
import { all, column } from '../index/statements.ts';
import { Gaps } from '../queries/gaps.ts';
import { itemWithId, type Cue } from '../queries/items.ts';
import { isPartial, problemsOf } from '../queries/overview.ts';
import { about } from './finding.ts';

/** A reference that leads nowhere. A script's has no owner. */
interface Dangling {
  owner: number | null;
  file: string;
  line: number;
  role: string;
  kind: Kind;
  name: string;
}

const DANGLING = `
  SELECT owner, from_name AS file, line, role, to_kind AS kind, to_name AS name, min(links.rowid) AS position
  FROM links JOIN refs ON refs.id = ref LEFT JOIN items ON items.id = owner
  WHERE item IS NULL GROUP BY owner, iif(owner IS NULL, ref), to_kind, to_name ORDER BY place NULLS LAST, position`;

export function* damageFindings(db: Database): Generator<Finding> {
  for (const { file, name, cause } of problemsOf(db)) {
    yield {
      severity: 'error',
      rule: 'damaged',
      message: `${cause[0].toUpperCase()}${cause.slice(1)}.`.replace(/^Level(?=\d)/, 'level'),
      effect: name === null ? 'Nothing in this file is listed.' : 'It is left out: never played, never exported.',
      kind: 'file',
      name: name ?? file,
      file,
      line: null,
      id: null,
    };
  }
}

export function* missingLinks(db: Database): Generator<Finding> {
  const gaps = new Gaps(problemsOf(db));
  // Nearly every cue is in level 0.
  if (isPartial(db) || gaps.hasUnreadable(0)) return;
  const nowhere = `in no level${gaps.hasUnreadable() ? ' that could be read' : ''}`;
  const caseHint = caseHints(db);
  let cue: Cue | undefined;

  for (const { owner, file, line, role, kind, name } of all<Dangling>(db, DANGLING)) {
    // A damaged item has its own finding, and isn't missing.
    if (gaps.isDamaged(kind, name)) continue;
    if (owner === null) {
      const message = `${role} names ${kind} ${name}, which is ${nowhere}.`;
      const effect = 'The line does nothing that can be heard.';
      yield { severity: 'error', rule: 'missing', message, effect, kind: 'script', name, file, line, id: null };
      continue;
    }
    if (cue?.id !== owner) cue = itemWithId(db, owner) as Cue;
    const noun = kind === 'sound' ? 'Sound' : kind === 'group' ? 'Group' : 'Alternate impulse';
    const message = `${noun} ${name} is ${nowhere}.${kind === 'group' ? caseHint(name) : ''}`;
    yield about(db, cue, { severity: 'error', rule: 'missing', message, effect: effectOfLacking(kind, cue) });
  }
}

export function* unusedSounds(db: Database): Generator<Finding> {
  if (isPartial(db) || new Gaps(problemsOf(db)).mayHideGroups) return;
  for (const sound of all<Link>(
    db,
    `SELECT id, kind, name FROM items WHERE kind = 'sound' AND NOT used ORDER BY place`,
  )) {
    yield about(db, sound, {
      severity: 'note',
      rule: 'unused',
      message: 'No group uses it.',
      effect: 'It is never heard.',
    });
  }
}

function effectOfLacking(kind: Kind, cue: Cue): string {
  if (kind === 'sound') return cue.missing === cue.sounds ? 'The group is silent.' : 'That permutation is never heard.';
  if (kind === 'impulse') return 'Nothing stands in when many play at once.';
  return cue.plays.length > 1 ? 'That part of the ambient is silent.' : `The ${cue.kind} is silent.`;
}

/** Gives a sentence for a group's name that differs from a real one only in letter case. */
function caseHints(db: Database): (name: string) => string {
  const keyOf = (name: string): string => engineKey(fold(name));
  let groups: Map<string, string[]> | undefined;
  return (name) => {
    groups ??= Map.groupBy(column<string>(db, `SELECT name FROM items WHERE kind = 'group' ORDER BY place`), keyOf);
    const near = groups.get(keyOf(name))?.[0];
    return near ? ` The game matches case, so ${near} is not found.` : '';
  };
}
