import { hash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { CopyInfo } from '../../../shared/details.ts';
import type { ExportOptions } from '../../../shared/export.ts';
import { withoutAif } from '../../../shared/text.ts';
import { all } from '../index/statements.ts';
import { copiesOf } from '../queries/copies.ts';
import type { Sound as Item } from '../queries/items.ts';
import { usersOf } from '../queries/links.ts';
import { keepsBytes } from './encoding.ts';
import { pathKey, rangeMarks, safeName } from './file-name.ts';

type Sound = Pick<Item, 'id' | 'name' | 'hash' | 'codec' | 'category'>;
type Copy = Pick<CopyInfo, 'level' | 'plugin' | 'platform'>;

interface Draft {
  sound: Sound;
  /** The first of the copies that the file stands for. It is looked up only where it is needed. */
  copy: () => Copy;
  folder: string[];
  marks: string[];
  /** The path so far, without its extension. */
  stem: string;
}

type Mark = (draft: Draft) => string;

const DAMAGED = `SELECT name, level, plugin FROM problems JOIN published ON id = source WHERE kind = 'sound' AND name NOT NULL`;

const byLevel: Mark = ({ copy }) => levelFolder(copy());
const byPlugin: Mark = ({ copy }) => (copy().plugin ? safeName(copy().plugin as string, 32) : '');
const byPlatform: Mark = ({ copy }) => copy().platform;
const byHash: Mark = ({ sound, marks }) => hash('sha256', `${sound.hash} ${sound.name} ${marks}`).slice(0, 8);

/** Every sound's paths, by its id. The plan covers the whole install, so that a path never depends on what is selected. */
export function planPaths(db: Database, options: ExportOptions): Map<number, string[]> {
  if (options.paths) return options.paths;
  const sounds = all<Sound>(
    db,
    `SELECT id, name, hash, codec, category FROM items WHERE kind = 'sound' ORDER BY place`,
  );
  const drafts = sounds.flatMap((sound) => draftsOf(db, sound, options));
  // Two formats of one name still count as variants, because OniSplit would import one over the other.
  const byStem = new Map<string, Draft[]>();
  function place(among: Draft[]): void {
    for (const draft of among) {
      const key = pathKey((draft.stem = stemOf(draft, options)));
      if (!byStem.get(key)?.push(draft)) byStem.set(key, [draft]);
    }
  }
  function takeClashes(): Draft[][] {
    return [...byStem.values()].filter(({ length }) => length > 1).map((clash) => clash.splice(0));
  }
  place([...drafts, ...damagedDrafts(db, sounds, options)]);
  for (const clash of takeClashes()) {
    tellApart(clash, [byLevel, byPlatform, byPlugin, byHash]);
    place(clash);
  }
  // A name with a mark, such as `.level1`, may be the real name of another sound.
  for (let left = takeClashes().flat(); left.length > 0; left = takeClashes().flat()) {
    for (const draft of left) draft.marks.push(byHash(draft));
    place(left);
  }

  const plan = new Map(sounds.map(({ id }): [number, string[]] => [id, []]));
  for (const draft of drafts) plan.get(draft.sound.id)?.push(draft.stem + extensionOf(draft, options));
  return plan;
}

/** A damaged copy may be another recording, so it counts as a variant. It gets no file, but no other takes its path. */
function damagedDrafts(db: Database, sounds: Sound[], options: ExportOptions): Draft[] {
  const damaged = all<Omit<Copy, 'platform'> & { name: string }>(db, DAMAGED);
  if (damaged.length === 0) return [];
  const byName = new Map(sounds.map((sound) => [pathKey(withoutAif(sound.name)), sound]));
  return damaged.flatMap(({ name, ...place }, i) => {
    const whole = byName.get(pathKey(withoutAif(name)));
    if (!whole) return [];
    const copy = { ...copiesOf(db, whole)[0], ...place };
    return draftsOf(db, { ...whole, name, hash: `damaged ${i}` }, options, () => [copy]);
  });
}

function draftsOf(
  db: Database,
  sound: Sound,
  { folders }: ExportOptions,
  copies = (): Copy[] => copiesOf(db, sound),
): Draft[] {
  let first: Copy | undefined;
  const firstCopy = (): Copy => (first ??= copies()[0]);
  const draft = (copy: () => Copy, ...folder: string[]): Draft => ({ sound, copy, folder, marks: [], stem: '' });
  if (folders === 'none') return [draft(firstCopy)];
  if (folders === 'category') return [draft(firstCopy, sound.category)];
  const drafts =
    folders === 'level'
      ? copies().map((copy) => draft(() => copy, levelFolder(copy)))
      : usersOf(db, sound).map(({ name }) => draft(firstCopy, safeName(name)));
  const oneEach = Array.from(Map.groupBy(drafts, ({ folder }) => pathKey(folder[0])).values(), ([first]) => first);
  return oneEach.length > 0 ? oneEach : [draft(firstCopy, 'no-group')];
}

/** Tries each mark in turn, and adds it to the drafts' names if it differs between them. */
function tellApart(drafts: Draft[], [mark, ...rest]: Mark[]): void {
  if (drafts.length < 2 || !mark) return;
  const alike = Map.groupBy(drafts, (draft) => pathKey(mark(draft)));
  if (alike.size > 1) for (const draft of drafts) if (mark(draft)) draft.marks.push(mark(draft));
  for (const group of alike.values()) tellApart(group, rest);
}

function extensionOf({ sound }: Draft, options: ExportOptions): string {
  return keepsBytes(options) && sound.codec === 'ima4' ? '.aifc' : '.wav';
}

function stemOf({ sound, folder, marks }: Draft, options: ExportOptions): string {
  const range = rangeMarks(options.range);
  if (options.names === 'plain') {
    return [...folder, [safeName(withoutAif(sound.name)), ...marks, ...range].join('.')].join('/');
  }
  // OniSplit takes the sound's name from the file's, so nothing may be added to that.
  const own = [...marks, ...range].join('.');
  return [...folder, ...(own ? [safeName(own)] : []), safeName(`SNDD${sound.name}`)].join('/');
}

function levelFolder({ level }: Copy): string {
  return level === null ? 'no-level' : `level${level}`;
}
