import { hash } from 'node:crypto';
import type { ExportOptions } from '../../../shared/export.ts';
import { withoutAif } from '../../../shared/text.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { listIn, type Copy, type Sound } from '../catalog/items.ts';
import { keepsBytes } from './encoding.ts';
import { pathKey, safeName } from './file-name.ts';

/** A sound's files, by their paths from the export's folder. */
export interface Planned {
  sound: Sound;
  catalog: Catalog;
  paths: string[];
}

interface Draft {
  sound: Sound;
  /** The first of the copies that the file stands for. */
  copy: Copy;
  folder: string[];
  marks: string[];
  /** The path so far, without its extension. */
  stem: string;
}

type Mark = (draft: Draft) => string;

const byLevel: Mark = ({ copy }) => levelFolder(copy);
const byPlugin: Mark = ({ copy }) => (copy.source.plugin ? safeName(copy.source.plugin, 32) : '');
const byPlatform: Mark = ({ copy }) => copy.fact.platform;
const byHash: Mark = ({ sound, marks }) => hash('sha256', `${sound.hash} ${sound.name} ${marks}`).slice(0, 8);

/** Every sound's files. The plan covers the whole install, so that a path never depends on what is selected. */
export function planPaths(catalog: Catalog, options: ExportOptions): Map<Sound, Planned> {
  const drafts = catalog.sounds.flatMap((sound) => draftsOf(sound, catalog, options));
  // Two formats of one name are variants all the same: OniSplit would import one over the other.
  const byStem = new Map<string, Draft[]>();
  function place(among: Draft[]): void {
    for (const draft of among) listIn(byStem, pathKey((draft.stem = stemOf(draft, options)))).push(draft);
  }
  function takeClashes(): Draft[][] {
    return [...byStem.values()].filter(({ length }) => length > 1).map((clash) => clash.splice(0));
  }
  place(drafts);
  for (const clash of takeClashes()) {
    tellApart(clash, [byLevel, byPlatform, byPlugin, byHash]);
    place(clash);
  }
  // A marked name may be another sound's real one.
  for (let left = takeClashes().flat(); left.length > 0; left = takeClashes().flat()) {
    for (const draft of left) draft.marks.push(byHash(draft));
    place(left);
  }

  const plan = new Map(catalog.sounds.map((sound): [Sound, Planned] => [sound, { sound, catalog, paths: [] }]));
  for (const draft of drafts) plan.get(draft.sound)?.paths.push(draft.stem + extensionOf(draft, options));
  return plan;
}

function draftsOf(sound: Sound, catalog: Catalog, { folders }: ExportOptions): Draft[] {
  const draft = (copy: Copy, ...folder: string[]): Draft => ({ sound, copy, folder, marks: [], stem: '' });
  if (folders === 'none') return [draft(sound.copies[0])];
  const drafts =
    folders === 'level'
      ? sound.copies.map((copy) => draft(copy, levelFolder(copy)))
      : catalog.links.usersOf(sound).map(({ name }) => draft(sound.copies[0], safeName(name)));
  const oneEach = Array.from(Map.groupBy(drafts, ({ folder }) => pathKey(folder[0])).values(), ([first]) => first);
  return oneEach.length > 0 ? oneEach : [draft(sound.copies[0], 'no-group')];
}

/** Uses each mark in turn, where it tells some of the drafts apart. */
function tellApart(drafts: Draft[], [mark, ...rest]: Mark[]): void {
  if (drafts.length < 2 || !mark) return;
  const alike = Map.groupBy(drafts, (draft) => pathKey(mark(draft)));
  if (alike.size > 1) for (const draft of drafts) if (mark(draft)) draft.marks.push(mark(draft));
  for (const group of alike.values()) tellApart(group, rest);
}

function extensionOf({ sound }: Draft, options: ExportOptions): string {
  return keepsBytes(options) && sound.audio.codec === 'ima4' ? '.aifc' : '.wav';
}

function stemOf({ sound, folder, marks }: Draft, options: ExportOptions): string {
  const range = options.range ? [`${options.range.start}-${options.range.end}`] : [];
  if (options.names === 'plain') {
    return [...folder, [safeName(withoutAif(sound.name)), ...marks, ...range].join('.')].join('/');
  }
  // OniSplit takes the sound's name from the file's, so nothing may be added to that.
  const own = [...marks, ...range].join('.');
  return [...folder, ...(own ? [safeName(own)] : []), safeName(`SNDD${sound.name}`)].join('/');
}

function levelFolder({ source: { level } }: Copy): string {
  return level === null ? 'no-level' : `level${level}`;
}
