import type { Database } from 'better-sqlite3';
import type { Codec } from '../../../shared/audio/format.ts';
import { EXTENSIONS, withoutCueExtension, type CueFields } from '../../../shared/formats/cues.ts';
import type { CueRow, Kind, ItemHandle, SoundInfo } from '../../../shared/model.ts';
import { fold, withoutAif } from '../../../shared/text.ts';
import type { Category } from '../../../shared/uses/categories.ts';
import { all, first } from '../index/statements.ts';

export type Sound = SoundInfo;
export type Cue = Omit<CueRow, 'favourite'>;
export type Item = Sound | Cue;

/** Thousands of sounds may share one audio or one name. Without a limit, each would list all the others. */
export const MOST_RELATIVES = 100;

/** What `itemFrom` takes. */
export const ITEM_COLUMNS = `
  items.id, items.kind, items.name, items.levels, items.variant, items.text, items.category, items.copies,
  items.hash, items.codec, items.channels, items.rate, items.frames, items.size,
  iif(items.alias, (
    SELECT json_group_array(name) FROM (
      SELECT name FROM items other WHERE hash = items.hash AND id != items.id ORDER BY place LIMIT ${MOST_RELATIVES}))
  ) AS aliases,
  iif(items.hash IS NULL, items.heard_in) AS heard_in, items.plays, items.sounds, items.missing, items.loops`;

export interface ItemColumns extends ItemHandle, Record<'copies' | 'channels' | 'rate' | 'frames' | 'size', number> {
  levels: Uint8Array;
  variant: number;
  text: string | null;
  category: Category;
  hash: string;
  codec: Codec;
  aliases: string | null;
  heard_in: Uint8Array;
  plays: string;
  sounds: number;
  missing: number;
  loops: number;
}

export function itemFrom(row: ItemColumns): Item {
  const { id, kind, name, text, category } = row;
  const [levels, variant] = [[...row.levels], row.variant === 1];
  if (kind === 'sound') {
    const { codec, channels, rate, frames, size, copies, hash } = row;
    const aliases = row.aliases === null ? [] : JSON.parse(row.aliases);
    return {
      id,
      kind,
      name,
      levels,
      codec,
      channels,
      rate,
      frames,
      size,
      copies,
      hash,
      variant,
      aliases,
      text,
      category,
    };
  }
  const [playableIn, plays, loops] = [[...row.heard_in], JSON.parse(row.plays), row.loops === 1];
  return {
    id,
    kind,
    name,
    levels,
    playableIn,
    plays,
    sounds: row.sounds,
    missing: row.missing,
    loops,
    variant,
    text,
    category,
  };
}

/** In natural order. The condition is SQL of our own, and all text from elsewhere goes into `values`. */
export function itemsWhere<T extends Item = Item>(db: Database, condition: string, ...values: unknown[]): T[] {
  const select = `SELECT ${ITEM_COLUMNS} FROM items WHERE ${condition} ORDER BY place`;
  return all<ItemColumns>(db, select, ...values).map(itemFrom) as T[];
}

export function itemWithId(db: Database, id: number): Item | undefined {
  return itemsWhere(db, 'id = ?', id).at(0);
}

/** In the order asked for. Ids that mean nothing now are left out. */
export function itemsWithIds(db: Database, ids: number[]): Item[] {
  const select = `SELECT ${ITEM_COLUMNS} FROM json_each(?) wanted CROSS JOIN items ON items.id = wanted.value`;
  return all<ItemColumns>(db, select, JSON.stringify(ids)).map(itemFrom);
}

/** The items of this one's kind and name, itself included. */
export function namesakesOf<T extends Item>(db: Database, { kind, name }: T): T[] {
  return itemsWhere(db, 'folded = ? AND kind = ? AND name = ?', fold(name), kind, name);
}

/** The first few other items of this one's kind and name. */
export function variantsOf<T extends Item>(db: Database, { id, kind, name }: T): T[] {
  const first = `SELECT id FROM items WHERE folded = ? AND kind = ? AND name = ? AND id != ? ORDER BY place LIMIT ${MOST_RELATIVES}`;
  return itemsWhere(db, `id IN (${first})`, fold(name), kind, name, id);
}

export function fieldsOf<Fields extends CueFields = CueFields>(db: Database, cue: { id: number }): Fields {
  return JSON.parse(first<{ fields: string }>(db, 'SELECT fields FROM cues WHERE item = ?', cue.id)?.fields as string);
}

export function handleOf({ id, kind, name }: ItemHandle): ItemHandle {
  return { id, kind, name };
}

/** The name with the extension that tells its kind. */
export function labelOf({ kind, name }: { kind: Kind; name: string }): string {
  return kind === 'sound' ? name : name + EXTENSIONS[kind];
}

/** The items that a typed name means: with or without its extension, and in any case unless the exact one exists. */
export function itemsNamed(db: Database, name: string, wanted: (item: Item) => boolean = () => true): Item[] {
  const folded = fold(name);
  const near = itemsWhere(db, 'folded IN (?, ?, ?)', folded, `${folded}.aif`, withoutCueExtension(folded));
  const matching = (form: (text: string) => string): Item[] =>
    near.filter((item) => wanted(item) && [labelOf(item), withoutAif(item.name)].map(form).includes(form(name)));
  const exact = matching(String);
  return exact.length > 0 ? exact : matching(fold);
}
