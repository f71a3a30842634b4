import type { Description } from './describe.ts';
import { distance } from './likeness.ts';
import { type LikelyPair, shortlist } from './shortlist.ts';

/** A codec fills up its last block, which lengthens a sound by less than this many seconds. */
const PADDING = 0.05;
/** Most copies in another codec have traits nearer than this. */
const MOST_DISTANCE = 1500;
/** Each sound is compared with at most this many of the next longer ones. */
const NEIGHBOURS = 200;

type Sound = Description & { seconds: number };

/** All the pairs that are worth confirming. One may come twice, with other lags. */
export function candidatesAmong(sounds: Sound[]): LikelyPair[] {
  const listed = shortlist(sounds.map(({ anchors }) => anchors));
  const inPlace = new Set(listed.flatMap(({ a, b, lags }) => (lags.includes(0) ? `${a} ${b}` : [])));
  return listed.concat(lookalikes(sounds).filter(({ a, b }) => !inPlace.has(`${a} ${b}`)));
}

/**
 * Anchors are unreliable in a clipped or synthetic sound, because all its peaks are equally high. So each sound is also
 * paired with the most similar sound of the same length, with their starts lined up.
 */
function lookalikes(sounds: Sound[]): LikelyPair[] {
  const order = [...sounds.keys()].filter((i) => sounds[i].traits.length > 0);
  order.sort((i, j) => sounds[i].seconds - sounds[j].seconds);
  return order.flatMap((i, place) => {
    let [nearest, least] = [-1, MOST_DISTANCE];
    for (const j of order.slice(place + 1, place + 1 + NEIGHBOURS)) {
      if (sounds[j].seconds - sounds[i].seconds > PADDING) break;
      const apart = distance(sounds[i].traits, sounds[j].traits);
      if (apart < least) [nearest, least] = [j, apart];
    }
    return nearest < 0 ? [] : { a: Math.min(i, nearest), b: Math.max(i, nearest), lags: [0] };
  });
}
