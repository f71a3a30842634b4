import { EXTENSIONS, withoutCueExtension, type CueKind } from '../../shared/formats/cues.ts';
import type { Kind } from '../../shared/model.ts';
import { fold, withoutAif } from '../../shared/text.ts';
import type { Found } from '../library/catalog/filters.ts';
import type { Item } from '../library/catalog/items.ts';
import { search } from '../library/catalog/search.ts';
import type { Library } from '../library/library.ts';
import { say } from './output.ts';

export function labelOf({ kind, name }: { kind: Kind; name: string }): string {
  return kind === 'sound' ? name : name + EXTENSIONS[kind];
}

/** The items that a typed name means: with or without its extension, and in any case unless the exact one exists. */
export function itemsNamed({ catalog }: Library, name: string, kinds: Kind[]): Item[] {
  const items = [...catalog.sounds, ...catalog.cues].filter(({ kind }) => kinds.includes(kind));
  for (const normalise of [String, fold]) {
    const wanted = normalise(name);
    const found = items.filter((item) =>
      [labelOf(item), withoutAif(item.name)].some((label) => normalise(label) === wanted),
    );
    if (found.length > 0) return found;
  }
  const stem = fold(withoutCueExtension(withoutAif(name)));
  const similar = [...new Set(items.filter(({ folded }) => folded.includes(stem)).map(labelOf))].slice(0, 5);
  const what = kinds.length === 1 ? kinds[0] : kinds.includes('sound') ? 'sound or cue' : 'cue';
  throw new Error(`No ${what} is named ${name}.${similar.length > 0 ? ` Similar: ${similar.join(', ')}.` : ''}`);
}

export const CUE_KINDS = Object.keys(EXTENSIONS) as CueKind[];

/** What a query finds. A script has no half-typed queries, so a value that a field can't have is an error. */
export function itemsMatching(library: Library, query: string): Item[] {
  const { found, ignored } = search(library, query);
  if (ignored.length > 0)
    throw new Error(`${ignored[0]} is not a value that the field can have. See oni-sounds help search.`);
  return found.filter((item: Found): item is Item => {
    if (item.kind === 'lost') say(`${item.name} was kept, but this install doesn't have that audio.`);
    return item.kind !== 'lost';
  });
}
