import type { Item } from '../catalog/items.ts';

/** What became of the items of one name. */
export interface Pairing<T> {
  same: [T, T][];
  moved: [T, T][];
  different: [T, T][];
  added: T[];
  removed: T[];
}

/**
 * Matches one name's variants in A with those in B: by content first, then by where the game would use them.
 * `complete` says which sides hold everything; the absence of an item from another side means nothing.
 */
export function pairUp<T extends Item>(
  inA: T[],
  inB: T[],
  sameContent: (a: T, b: T) => boolean,
  complete: { a: boolean; b: boolean },
): Pairing<T> {
  const pairing: Pairing<T> = { same: [], moved: [], different: [], added: [], removed: [] };
  // Nearly every name has one item on each side, and the same one.
  if (
    inA.length === 1 &&
    inB.length === 1 &&
    String(inA[0].levels) === String(inB[0].levels) &&
    sameContent(inA[0], inB[0])
  ) {
    return { ...pairing, same: [[inA[0], inB[0]]] };
  }
  // A mod's item that takes the place of one variant is a change, even if it equals another.
  const replaces = (item: T, twin: T, others: T[]): boolean =>
    !shareLevel(item, twin) && others.some((other) => shareLevel(item, other));
  const areTwins = (a: T, b: T): boolean =>
    sameContent(a, b) && (complete.b || !replaces(b, a, inA)) && (complete.a || !replaces(a, b, inB));
  const onlyA = inA.filter((a) => !inB.some((b) => areTwins(a, b)));
  const onlyB = inB.filter((b) => !inA.some((a) => areTwins(a, b)));
  const both = complete.a && complete.b;

  for (const a of inA) {
    const b = inB.find((other) => areTwins(a, other));
    if (!b) continue;
    // A level in which another variant took its place counts as a change, not also as a move.
    const left = (from: T, to: T, replacing: T[]): boolean =>
      from.levels.some((level) => ![to, ...replacing].some(({ levels }) => levels.includes(level)));
    pairing[both && (left(a, b, onlyB) || left(b, a, onlyA)) ? 'moved' : 'same'].push([a, b]);
  }
  for (const b of complete.a ? onlyB : []) {
    const a = counterpart(b, inA) ?? (both ? onlyA[0] : undefined);
    if (a) pairing.different.push([a, b]);
    else pairing.added.push(b);
  }
  for (const a of complete.b ? onlyA : []) {
    if (pairing.different.some(([paired]) => paired === a)) continue;
    const b = counterpart(a, inB);
    if (b) pairing.different.push([a, b]);
    else pairing.removed.push(a);
  }
  return pairing;
}

function shareLevel(a: Item, b: Item): boolean {
  return a.levels.some((level) => b.levels.includes(level));
}

/** The one heard in the item's place: in one of its levels, or else one that level 0 or having no level puts everywhere. */
function counterpart<T extends Item>(item: T, others: T[]): T | undefined {
  const everywhere = ({ levels }: T): boolean => (levels[0] ?? 0) === 0;
  return (
    others.find((other) => shareLevel(item, other)) ?? others.find((other) => everywhere(other) || everywhere(item))
  );
}
