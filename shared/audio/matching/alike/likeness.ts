/** How far apart the traits of two sounds picked at random are. */
const USUAL_DISTANCE = 10_000;
/** The nearest sounds get a second look, at their own `NEIGHBOURS` among the `SURROUNDINGS` nearest. */
const SECOND_LOOK = 30;
const NEIGHBOURS = 8;
const SURROUNDINGS = 400;

/**
 * How like the given traits each of the others is, from 1 for equal ones down to 0.
 *
 * An ordinary sound is near to very many others, and would top every list. So a distance counts for more
 * where sounds lie close together, and for less where they are few.
 */
export function likenesses(traits: Int16Array, others: Int16Array[]): number[] {
  const distances = others.map((other) => distance(traits, other));
  const order = [...others.keys()].filter((i) => distances[i] < Infinity).sort((i, j) => distances[i] - distances[j]);
  const surroundings = [traits, ...order.slice(0, SURROUNDINGS).map((i) => others[i])];
  const rooms = new Map(order.slice(0, SECOND_LOOK).map((i) => [i, roomAround(others[i], surroundings)]));
  const own = roomAround(traits, surroundings);
  // With the least room, those that got no second look stay behind those that did.
  const least = Math.min(own, ...rooms.values());
  return distances.map((apart, i) => {
    const relative = (apart / USUAL_DISTANCE) * Math.sqrt(own / (rooms.get(i) ?? least));
    return 1 / (1 + (2 * relative) ** 2);
  });
}

/** The mean distance to a sound's nearest neighbours. It is itself the first of them, and doesn't count. */
function roomAround(traits: Int16Array, surroundings: Int16Array[]): number {
  const distances = Float64Array.from(surroundings, (other) => distance(traits, other)).sort();
  const nearest = distances.subarray(1, 1 + NEIGHBOURS);
  return 1 + nearest.reduce((sum, apart) => sum + apart / nearest.length, 0);
}

/** Silence has no traits, so it is like nothing but silence. */
export function distance(a: Int16Array, b: Int16Array): number {
  if (a.length !== b.length) return Infinity;
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += Math.abs(a[i] - b[i]);
  return sum;
}
