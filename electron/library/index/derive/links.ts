import type { Database } from 'better-sqlite3';
import { isKindInferred } from '../../../../shared/formats/uses/use.ts';
import type { Kind } from '../../../../shared/model.ts';
import { fold } from '../../../../shared/text.ts';
import { insertAll, statement } from '../statements.ts';
import { nameKey, type Draft } from './drafts.ts';

type Ref = [id: number, source: number, fromItem: number, kind: Kind, name: string];

const REFS = `
  SELECT refs.id, source, from_item, to_kind, to_name
  FROM published CROSS JOIN refs ON source = published.id WHERE from_item NOT NULL ORDER BY place, refs.id`;

type UseRef = [id: number, kind: string, role: string, toKind: Kind, toName: string, holder: string, overlay: number];

/** The holder is what a mod replaces as a whole: one user, a level's placed objects, or all the impacts. */
const USES = `
  SELECT refs.id, from_kind, role, to_kind, to_name,
    from_kind || iif(from_kind = 'ONIE', '', from_kind IN ('SNDG', 'NEUT'), ifnull(level, ''), from_name), overlay
  FROM published CROSS JOIN refs ON source = published.id WHERE from_item IS NULL ORDER BY place, refs.id`;

/** Follows every reference and stores where it leads. Links go by name, so each leads to every variant. */
export function linkItems(db: Database, drafts: Draft[]): void {
  const byId = new Map(drafts.map((draft) => [draft.id, draft]));
  const exact = lookUpBy(drafts, String);
  const ignoringCase = lookUpBy(drafts, fold);
  const links: object[] = [];
  function link(ref: number, owner: number | null, targets: Draft[]): void {
    for (const { id } of targets) links.push({ ref, owner, item: id });
    if (targets.length === 0) links.push({ ref, owner, item: null });
  }

  const uses = statement<UseRef>(db, USES).raw().all();
  const replaced = new Set(uses.filter(([, , , , , , overlay]) => overlay).map(([, , , , , holder]) => holder));
  for (const [ref, kind, role, toKind, name, holder, overlay] of uses) {
    if (!overlay && replaced.has(holder)) continue;
    const otherKind = isKindInferred(kind, role, toKind) && (toKind === 'ambient' ? 'impulse' : 'ambient');
    const targets = ignoringCase(toKind, name) ?? (otherKind ? ignoringCase(otherKind, name) : undefined) ?? [];
    link(ref, null, targets);
    for (const target of targets) target.uses.push({ kind, role });
  }

  for (const [ref, source, fromItem, kind, name] of statement<Ref>(db, REFS).raw().all()) {
    const cue = byId.get(fromItem);
    // Further copies of a cue say the same.
    if (cue?.source !== source) continue;
    // The engine matches a cue's name with case. A sound's name in another case resolves, and the details say so.
    const targets = exact(kind, name) ?? (kind === 'sound' ? ignoringCase(kind, name) : undefined) ?? [];
    link(ref, cue.id, targets);
    cue.references.push({ kind, name, targets });
    for (const { users } of targets) if (users.at(-1) !== cue) users.push(cue);
  }
  insertAll(db, 'links', links);
  const places = new Map(drafts.map((draft, place) => [draft, place]));
  for (const { users } of drafts) users.sort((a, b) => (places.get(a) as number) - (places.get(b) as number));
}

function lookUpBy(drafts: Draft[], form: (name: string) => string): (kind: Kind, name: string) => Draft[] | undefined {
  const byName = Map.groupBy(drafts, ({ kind, name }) => nameKey(kind, form(name)));
  return (kind, name) => byName.get(nameKey(kind, form(name)));
}
