import type { FrameRange } from '../../../shared/audio/pcm.ts';
import type { Tags } from '../../../shared/formats/tags.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Item, Sound } from '../catalog/items.ts';
import type { Group } from '../catalog/links.ts';

export function tagsOf(item: Item, catalog: Catalog, range?: FrameRange): Tags {
  const { links, dialogue } = catalog;
  const groups = item.kind === 'sound' ? links.usersOf(item) : links.groupsOf(item);
  return {
    name: item.name,
    subtitle: dialogue.lineOf(item)?.text ?? null,
    groups: [...new Set(groups.map(({ name }) => name))],
    levels: item.levels,
    loop: !range && item.kind === 'sound' && groups.some((group) => loopsAlone(item, group as Group, catalog)),
  };
}

/** Whether the group has only this sound, and is the base of a looping ambient. */
function loopsAlone(sound: Sound, group: Group, { links }: Catalog): boolean {
  return (
    group.fields.permutations.every((permutation) => links.soundsNamed(permutation.sound).includes(sound)) &&
    links.usersOf(group).some(({ fields }) => {
      if (fields.kind !== 'ambient' || fields.playOnce) return false;
      return [fields.base1, fields.base2].some((base) => links.groupsNamed(base).includes(group));
    })
  );
}
