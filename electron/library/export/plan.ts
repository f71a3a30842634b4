import { hash } from 'node:crypto';
import type { ExportOptions } from '../../../shared/export.ts';
import { withoutAif } from '../../../shared/text.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Copy, Sound } from '../catalog/items.ts';
import { keepsBytes } from './encoding.ts';
import { pathKey, safeName } from './file-name.ts';

/** One file to write, by its path from the export's folder. */
export interface Planned {
  sound: Sound;
  catalog: Catalog;
  path: string;
}

interface Draft {
  sound: Sound;
  /** The first of the copies that the file stands for. */
  copy: Copy;
  folder: string[];
  marks: string[];
}

type Mark = (draft: Draft) => string;

const byLevel: Mark = ({ copy }) => levelFolder(copy);
const byPlugin: Mark = ({ copy }) => (copy.source.plugin ? safeName(copy.source.plugin, 32) : '');
const byPlatform: Mark = ({ copy }) => copy.fact.platform;
const byHash: Mark = ({ sound, marks }) => hash('sha256', `${sound.hash} ${sound.name} ${marks}`).slice(0, 8);

/** Every sound's files. The plan covers the whole install, so that a path never depends on what is selected. */
export function planPaths(catalog: Catalog, options: ExportOptions): Map<Sound, Planned[]> {
  const drafts = catalog.sounds.flatMap((sound) => draftsOf(sound, catalog, options));
  // Two formats of one name are variants all the same: OniSplit would import one over the other.
  const clashes = (): Draft[][] =>
    [...Map.groupBy(drafts, (draft) => pathKey(stemOf(draft, options))).values()].filter(({ length }) => length > 1);
  for (const clash of clashes()) tellApart(clash, [byLevel, byPlatform, byPlugin, byHash]);
  // A marked name may be another sound's real one.
  for (let left = clashes(); left.length > 0; left = clashes()) {
    for (const draft of left.flat()) draft.marks.push(byHash(draft));
  }
  return Map.groupBy(
    drafts.map((draft) => ({
      sound: draft.sound,
      catalog,
      path: stemOf(draft, options) + extensionOf(draft, options),
    })),
    ({ sound }) => sound,
  );
}

function draftsOf(sound: Sound, catalog: Catalog, { folders }: ExportOptions): Draft[] {
  const draft = (copy: Copy, ...folder: string[]): Draft => ({ sound, copy, folder, marks: [] });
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
