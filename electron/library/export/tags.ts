import type { Database } from 'better-sqlite3';
import type { FrameRange } from '../../../shared/audio/pcm.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import { all } from '../index/statements.ts';
import type { Item } from '../queries/items.ts';
import { partsOf } from '../queries/links.ts';

/** A sound loops alone in a group that has no other, and that is the base of a looping ambient. */
const GROUPS = `
  SELECT name, sounds = 1 AND EXISTS (
    SELECT 1 FROM links JOIN refs ON refs.id = ref JOIN items ambient ON ambient.id = owner
    WHERE item = items.id AND role IN ('base1', 'base2') AND ambient.loops
  ) AS loopsAlone
  FROM links JOIN items ON id = owner WHERE item = ? ORDER BY place`;

export function tagsOf(db: Database, item: Item, range?: FrameRange): Tags {
  const groups: { name: string; loopsAlone?: number }[] =
    item.kind === 'sound'
      ? all(db, GROUPS, item.id)
      : item.kind === 'group'
        ? [item]
        : partsOf(db, item).flatMap(({ targets }) => targets);
  return {
    name: item.name,
    subtitle: item.text,
    category: item.category,
    groups: [...new Set(groups.map(({ name }) => name))],
    levels: item.levels,
    loop: !range && groups.some(({ loopsAlone }) => loopsAlone),
  };
}
