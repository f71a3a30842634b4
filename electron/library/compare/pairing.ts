import type { InventoryItem } from './inventory.ts';

/** What became of the items of one name. */
export interface Pairing<T> {
  same: [T, T][];
  moved: [T, T][];
  different: [T, T][];
  added: T[];
  removed: T[];
}

export type Pair = <T extends InventoryItem>(inA: T[], inB: T[], same: (a: T, b: T) => boolean) => Pairing<T>;

/** A name may have a copy for each platform, as in a mod's package. Copies for the same platform are paired. */
export const pairByPlatform: Pair = (inA, inB, same) => {
  const platformOf = ({ platforms }: InventoryItem): string => String(platforms);
  const [a, b] = [Map.groupBy(inA, platformOf), Map.groupBy(inB, platformOf)];
  if (a.size <= 1 && b.size <= 1) return pairWholes(inA, inB, same);
  const shared = [...a.keys()].filter((platform) => b.has(platform));
  const [restA, restB] = [inA, inB].map((items) => items.filter((item) => !shared.includes(platformOf(item))));
  const parts = [
    ...shared.map((platform) => pairWholes(a.get(platform) ?? [], b.get(platform) ?? [], same)),
    pairWholes(restA, restB, same),
  ];
  return {
    same: parts.flatMap((part) => part.same),
    moved: parts.flatMap((part) => part.moved),
    different: parts.flatMap((part) => part.different),
    added: parts.flatMap((part) => part.added),
    removed: parts.flatMap((part) => part.removed),
  };
};

/** Matches one name's variants in two whole installs: by content first, then by where the game would use them. */
const pairWholes: Pair = (inA, inB, same) => {
  const pairing = noPairs<(typeof inA)[number]>();
  // Nearly every name has one item on each side, and the same one.
  if (inA.length === 1 && inB.length === 1 && same(inA[0], inB[0]) && String(inA[0].levels) === String(inB[0].levels)) {
    pairing.same.push([inA[0], inB[0]]);
    return pairing;
  }
  const twins = inA.map((a) => inB.find((b) => same(a, b)));
  const onlyA = inA.filter((_, i) => !twins[i]);
  const onlyB = inB.filter((b) => !twins.includes(b));

  twins.forEach((b, i) => {
    if (b) pairing[hasLeft(inA[i], b, onlyB) || hasLeft(b, inA[i], onlyA) ? 'moved' : 'same'].push([inA[i], b]);
  });
  for (const b of onlyB) {
    const a = counterpart(b, inA) ?? onlyA.at(0);
    if (a) pairing.different.push([a, b]);
    else pairing.added.push(b);
  }
  for (const a of onlyA) {
    if (pairing.different.some(([paired]) => paired === a)) continue;
    const b = counterpart(a, inB);
    if (b) pairing.different.push([a, b]);
    else pairing.removed.push(a);
  }
  return pairing;
};

/** Pairs each item of a mod with the game's items that it replaces. An item that the mod lacks is no change. */
export const pairGameWithMod: Pair = (game, mod, same) => {
  const pairing = noPairs<(typeof game)[number]>();
  for (const item of mod) {
    const replaced = game.filter((other) => meet(item, other));
    const twin = game.find((other) => same(other, item));
    for (const other of replaced) pairing[same(other, item) ? 'same' : 'different'].push([other, item]);
    if (replaced.length > 0) continue;
    if (twin) pairing.same.push([twin, item]);
    else pairing.added.push(item);
  }
  return pairing;
};

export const pairModWithGame: Pair = (mod, game, same) => {
  const pairing = pairGameWithMod(game, mod, same);
  for (const pair of [...pairing.same, ...pairing.different]) pair.reverse();
  return { ...pairing, added: [], removed: pairing.added };
};

function noPairs<T>(): Pairing<T> {
  return { same: [], moved: [], different: [], added: [], removed: [] };
}

/** Whether the item has left a level. If another variant replaced it there, that is a change and not a move. */
function hasLeft(from: InventoryItem, to: InventoryItem, replacing: InventoryItem[]): boolean {
  return from.levels.some(
    (level) => !to.levels.includes(level) && !replacing.some(({ levels }) => levels.includes(level)),
  );
}

function shareLevel(a: InventoryItem, b: InventoryItem): boolean {
  return a.levels.some((level) => b.levels.includes(level));
}

/** Whether some level has both loaded. An item in level 0, or with no level, is loaded in every level. */
function meet(a: InventoryItem, b: InventoryItem): boolean {
  return shareLevel(a, b) || !a.levels[0] || !b.levels[0];
}

/** The one of `others` that would be heard where `item` is heard. */
function counterpart<T extends InventoryItem>(item: T, others: T[]): T | undefined {
  return others.find((other) => shareLevel(item, other)) ?? others.find((other) => meet(item, other));
}
