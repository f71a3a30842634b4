/**
 * The search that both encoders share. A nibble changes how all later ones decode, so the nearest one is often not the
 * best. An encoder therefore follows many paths at once, gives each two branches a frame, and keeps the best branches.
 */

export const MOST_PATHS = 128;
const MOST_BRANCHES = MOST_PATHS * 2;
const MOST_FRAMES = 1024;
const SLOT_BITS = 12;

/** A path is a run of these fields: a decoder's state, and the path that it grew from × 16 + its last nibble. */
export const NEWER = 0;
export const OLDER = 1;
export const STEP = 2;
export const ORIGIN = 3;
export const FIELDS = 4;

export const paths = new Int32Array(MOST_PATHS * FIELDS);
/** Each path's sum of squared errors. */
export const errors = new Float64Array(MOST_PATHS);

const branches = new Int32Array(MOST_BRANCHES * FIELDS);
const branchErrors = new Float64Array(MOST_BRANCHES);
const ranks = new Float64Array(MOST_BRANCHES);
const chosen = new Int32Array(MOST_BRANCHES + 1);
const trail = new Uint16Array(MOST_FRAMES * MOST_PATHS);
const slots = new Uint8Array(1 << SLOT_BITS);
/** How far behind the best a branch may be. It changes slowly, so the last frame's is a good first guess. */
const margin = new Float64Array(1);

export function setPath(path: number, newer: number, older: number, step: number): void {
  paths.set([newer, older, step, 0], path * FIELDS);
  errors[path] = 0;
  margin[0] = 10000;
}

/** `outlook` is the error that the branch's state is expected to cause later. */
export function setBranch(
  branch: number,
  newer: number,
  older: number,
  step: number,
  origin: number,
  error: number,
  outlook: number,
): void {
  branches[branch * FIELDS + NEWER] = newer;
  branches[branch * FIELDS + OLDER] = older;
  branches[branch * FIELDS + STEP] = step;
  branches[branch * FIELDS + ORIGIN] = origin;
  branchErrors[branch] = error;
  ranks[branch] = error + outlook;
}

/** Makes about `width` of the best branches the new paths, and returns how many there are. */
export function prune(frame: number, count: number, width: number): number {
  const picked = choose(count, width);
  let kept = 0;
  for (let i = 0; i < picked; i++) {
    const branch = chosen[i];
    const newer = branches[branch * FIELDS + NEWER];
    const older = branches[branch * FIELDS + OLDER];
    const step = branches[branch * FIELDS + STEP];
    // Paths in the same state have the same future, so only the better one is worth a place.
    const slot = Math.imul(newer + (older << 10) + (step << 20), 0x9e3779b1) >>> (32 - SLOT_BITS);
    let path = slots[slot];
    if (
      path < kept &&
      paths[path * FIELDS + NEWER] === newer &&
      paths[path * FIELDS + OLDER] === older &&
      paths[path * FIELDS + STEP] === step
    ) {
      if (errors[path] <= branchErrors[branch]) continue;
    } else {
      slots[slot] = path = kept++;
    }
    paths[path * FIELDS + NEWER] = newer;
    paths[path * FIELDS + OLDER] = older;
    paths[path * FIELDS + STEP] = step;
    errors[path] = branchErrors[branch];
    trail[frame * MOST_PATHS + path] = branches[branch * FIELDS + ORIGIN];
  }
  return kept;
}

function choose(count: number, width: number): number {
  let best = ranks[0];
  for (let i = 1; i < count; i++) best = ranks[i] < best ? ranks[i] : best;
  let low = 0;
  let high = Infinity;
  for (let guess = margin[0], round = 0; ; round++) {
    const limit = best + guess;
    let picked = 0;
    for (let i = 0; i < count; i++) {
      chosen[picked] = i;
      picked += +(ranks[i] <= limit);
    }
    if (picked > width * 1.25) high = guess;
    else if (picked < width * 0.75 && picked < count) low = guess;
    else round = 99;
    if (round > 20) {
      margin[0] = picked === count ? guess : (guess * 3 * width) / (2 * width + picked);
      return Math.min(picked, MOST_PATHS);
    }
    guess = low === 0 ? high * 0.7 : high === Infinity ? low * 1.5 * (round + 1) : (low + high) / 2;
  }
}

export function bestPath(count: number): number {
  let best = 0;
  for (let path = 1; path < count; path++) if (errors[path] < errors[best]) best = path;
  return best;
}

/** Fills in the nibbles that led to a path, and returns the path that it started as. */
export function trace(path: number, nibbles: Uint8Array): number {
  for (let frame = nibbles.length - 1; frame >= 0; frame--) {
    const origin = trail[frame * MOST_PATHS + path];
    nibbles[frame] = origin & 15;
    path = origin >> 4;
  }
  return path;
}
