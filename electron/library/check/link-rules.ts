import type { Database } from 'better-sqlite3';
import type { Finding } from '../../../shared/findings.ts';
import { engineKey } from '../../../shared/formats/cues.ts';
import type { ItemHandle, Kind } from '../../../shared/model.ts';
import { fold } from '../../../shared/text.ts';
import { all, column } from '../index/statements.ts';
import { Gaps } from '../queries/gaps.ts';
import { itemWithId, type Cue } from '../queries/items.ts';
import { isPartial, problemsOf } from '../queries/overview.ts';
import { about } from './finding.ts';
import { missingCues } from './use-rules.ts';

/** A name in a cue that leads nowhere. */
interface Dangling {
  owner: number;
  kind: Kind;
  name: string;
}

const DANGLING = `
  SELECT owner, to_kind AS kind, to_name AS name, min(links.rowid) AS position
  FROM links JOIN refs ON refs.id = ref JOIN items ON items.id = owner
  WHERE item IS NULL GROUP BY owner, to_kind, to_name ORDER BY place, position`;

export function* missingLinks(db: Database): Generator<Finding> {
  const gaps = new Gaps(problemsOf(db));
  // Nearly every cue is in level 0.
  if (isPartial(db) || gaps.hasUnreadable(0)) return;
  const nowhere = `in no level${gaps.hasUnreadable() ? ' that could be read' : ''}`;
  const caseHint = caseHints(db);
  let cue: Cue | undefined;

  for (const { owner, kind, name } of all<Dangling>(db, DANGLING)) {
    // A damaged item has its own finding, and isn't missing.
    if (gaps.isDamaged(kind, name)) continue;
    if (cue?.id !== owner) cue = itemWithId(db, owner) as Cue;
    const noun = kind === 'sound' ? 'Sound' : kind === 'group' ? 'Group' : 'Alternate impulse';
    const message = `${noun} ${name} is ${nowhere}.${kind === 'group' ? caseHint(name) : ''}`;
    yield about(db, cue, { severity: 'error', rule: 'missing', message, effect: effectOfLacking(kind, cue) });
  }
  yield* missingCues(db, gaps, nowhere);
}

export function* unusedSounds(db: Database): Generator<Finding> {
  if (isPartial(db) || new Gaps(problemsOf(db)).mayHideGroups) return;
  for (const sound of all<ItemHandle>(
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
