import type { Database } from 'better-sqlite3';
import { engineKey } from '../../../../shared/formats/cues.ts';
import type { Kind } from '../../../../shared/model.ts';
import { ascending, fold, naturalKey } from '../../../../shared/text.ts';
import { statement } from '../statements.ts';

/** An item while its row is being worked out. */
export interface Draft {
  id: number;
  kind: Kind;
  name: string;
  folded: string;
  sortKey: string;
  /** Only a sound has this. */
  hash: string | null;
  loops: boolean;
  /** An ambient's fields, as JSON. */
  fields: string | null;
  copies: number;
  levels: number[];
  /** The first source that holds it. */
  source: number;
  inOverlay: boolean;
  /** The levels of the game's items whose place it takes. */
  replacesIn: number[];
  /** The items that the game would take for the same name, itself included. */
  namesakes: Draft[];
  /** The names in a cue, each with all that it could mean. */
  references: { kind: Kind; name: string; targets: Draft[] }[];
  /** The cues that name it. */
  users: Draft[];
  /** What names it besides cues. */
  uses: { kind: string; role: string }[];
  text: string | null;
}

type Stored = [
  id: number,
  kind: Kind,
  name: string,
  hash: string | null,
  loops: number | null,
  fields: string | null,
  source: number,
  level: number | null,
  overlay: number,
];

const COPIES = `
  SELECT item, 'sound', name, hash, NULL, NULL, source, level, overlay
  FROM published CROSS JOIN copies ON source = published.id ORDER BY place, instance`;
const CUES = `
  SELECT item, kind, name, NULL, iif(kind = 'ambient', NOT fields ->> 'playOnce', 0), iif(kind = 'ambient', fields),
    source, level, overlay
  FROM published CROSS JOIN cues ON source = published.id ORDER BY place, instance`;

/** Sounds and then cues, each in natural order, and variants in the order of their files. */
export function draftItems(db: Database): Draft[] {
  const drafts = [COPIES, CUES].flatMap((select) =>
    collect(statement<Stored>(db, select).raw().all()).sort(
      (a, b) => ascending(a.sortKey, b.sortKey) || ascending(a.name, b.name),
    ),
  );
  for (const all of Map.groupBy(drafts, ({ kind, name }) => nameKey(kind, name)).values()) {
    // What an overlay holds takes the place of all that the game has under its name.
    const namesakes = all.some(({ inOverlay }) => inOverlay) ? all.filter(({ inOverlay }) => inOverlay) : all;
    const replacesIn = namesakes === all ? [] : all.flatMap(({ inOverlay, levels }) => (inOverlay ? [] : levels));
    for (const draft of namesakes) Object.assign(draft, { namesakes, replacesIn });
  }
  return drafts.filter(({ namesakes }) => namesakes.length > 0);
}

/** Equal for names that are the same to the engine. */
export function nameKey(kind: Kind, name: string): string {
  return `${kind} ${kind === 'sound' ? name : engineKey(name)}`;
}

function collect(rows: Stored[]): Draft[] {
  const drafts = new Map<number, Draft>();
  rows.forEach(([id, kind, name, hash, loops, fields, source, level, overlay]) => {
    const draft: Draft = drafts.get(id) ?? {
      id,
      kind,
      name,
      folded: fold(name),
      sortKey: naturalKey(name),
      hash,
      loops: loops === 1,
      fields,
      source,
      copies: 0,
      levels: [],
      inOverlay: false,
      replacesIn: [],
      namesakes: [],
      references: [],
      users: [],
      uses: [],
      text: null,
    };
    drafts.set(id, draft);
    draft.copies++;
    draft.inOverlay ||= overlay === 1;
    // Sources come in order of level.
    if (level !== null && draft.levels.at(-1) !== level) draft.levels.push(level);
  });
  return [...drafts.values()];
}
