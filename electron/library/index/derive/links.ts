import { posix } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Kind } from '../../../../shared/model.ts';
import { fold } from '../../../../shared/text.ts';
import { all, statement } from '../statements.ts';
import { nameKey, type Draft } from './drafts.ts';

type Ref = [id: number, source: number, fromName: string, fromItem: number | null, kind: Kind, name: string];

const REFS = `
  SELECT refs.id, source, from_name, from_item, to_kind, to_name
  FROM published CROSS JOIN refs ON source = published.id ORDER BY place, refs.id`;

/** Follows every reference and stores where it leads. Links go by name, so each leads to every variant. */
export function linkItems(db: Database, drafts: Draft[]): void {
  const byId = new Map(drafts.map((draft) => [draft.id, draft]));
  const exact = lookUpBy(drafts, String);
  const ignoringCase = lookUpBy(drafts, fold);
  const isVariable = variablesOf(db);
  const insert = statement(db, 'INSERT INTO links VALUES (?, ?, ?)');
  function link(ref: number, owner: number | null, targets: Draft[]): void {
    for (const { id } of targets) insert.run(ref, owner, id);
    if (targets.length === 0) insert.run(ref, owner, null);
  }

  for (const [ref, source, fromName, fromItem, kind, name] of statement<Ref>(db, REFS).raw().all()) {
    if (fromItem === null) {
      const targets = ignoringCase(kind, name) ?? [];
      if (targets.length > 0 || !isVariable(fromName, name)) link(ref, null, targets);
      continue;
    }
    const cue = byId.get(fromItem);
    // Further copies of a cue say the same.
    if (cue?.source !== source) continue;
    // The engine matches a cue's name with case. A sound's name in another case resolves, and the details say so.
    const targets = exact(kind, name) ?? (kind === 'sound' ? ignoringCase(kind, name) : undefined) ?? [];
    link(ref, cue.id, targets);
    cue.references.push({ kind, name, targets });
    for (const { users } of targets) if (users.at(-1) !== cue) users.push(cue);
  }
  const places = new Map(drafts.map((draft, place) => [draft, place]));
  for (const { users } of drafts) users.sort((a, b) => (places.get(a) as number) - (places.get(b) as number));
}

function lookUpBy(drafts: Draft[], form: (name: string) => string): (kind: Kind, name: string) => Draft[] | undefined {
  const byName = Map.groupBy(drafts, ({ kind, name }) => nameKey(kind, form(name)));
  return (kind, name) => byName.get(nameKey(kind, form(name)));
}

/** The scripts of one folder share their variables. */
function variablesOf(db: Database): (script: string, name: string) => boolean {
  const keyOf = (script: string, name: string): string => `${posix.dirname(script)}/${name}`;
  const rows = all<{ file: string; name: string }>(
    db,
    'SELECT file, name FROM variables JOIN published ON id = source',
  );
  const known = new Set(rows.map(({ file, name }) => keyOf(file, name)));
  return (script, name) => known.has(keyOf(script, name));
}
