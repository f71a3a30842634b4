// The search that both encoders share. A nibble changes how all later ones decode, so the nearest one is often not the
// best. An encoder therefore follows many paths at once, gives each two branches a frame, and keeps the best branches.
// All state is in arrays that are made once, because this runs millions of times a second.

/** The widest search that an encoder may ask for. `prune` may keep a quarter more. */
export const MOST_WIDTH = 200;
export const MOST_FRAMES = 1024;
const MOST_PATHS = 256;
/** Two for each path, and all 16 nibbles for one. */
const MOST_BRANCHES = MOST_PATHS * 2 + 16;
const SLOT_BITS = 12;
const MOST_GUESSES = 20;

/** Each path's decoder: its last sample (or last two, in 16 bits each) and its step. */
export const histories = new Int32Array(MOST_PATHS);
export const steps = new Int32Array(MOST_PATHS);
/** Each path's sum of squared errors. */
export const errors = new Float64Array(MOST_PATHS);

const branchHistories = new Int32Array(MOST_BRANCHES);
/** From the high bits down: the step, 8 bits of the path that it grew from, and the nibble. */
const branchMoves = new Int32Array(MOST_BRANCHES);
const branchErrors = new Float64Array(MOST_BRANCHES);
const ranks = new Float64Array(MOST_BRANCHES);
const chosen = new Int32Array(MOST_BRANCHES);
/** By frame and path: the path that it grew from × 16 + its nibble. */
const trail = new Uint16Array(MOST_FRAMES * MOST_PATHS);
/** By the hash of a state: the path that last had it. */
const slots = new Uint8Array(1 << SLOT_BITS);
/** How far behind the best a branch may be. It changes slowly, so the last frame's is a good first guess. */
const margin = new Float64Array(1);

export function startPath(path: number, history: number, step: number): void {
  histories[path] = history;
  steps[path] = step;
  errors[path] = 0;
  margin[0] = 1000;
}

/** `origin` is the branch's path × 16 + its nibble. `outlook` is the error that its step is expected to cause later. */
export function setBranch(
  branch: number,
  history: number,
  step: number,
  origin: number,
  error: number,
  outlook: number,
): void {
  branchHistories[branch] = history;
  branchMoves[branch] = (step << 12) | origin;
  branchErrors[branch] = error;
  ranks[branch] = error + outlook;
}

/**
 * Replaces the paths with about `width` of the best branches, and returns how many there are. `grain` has the low bits
 * in which two samples may differ and still count as the same.
 */
export function prune(frame: number, branches: number, width: number, grain: number): number {
  const picked = choose(branches, width);
  const row = frame * MOST_PATHS;
  const historyMask = ~Math.imul(grain, 0x10001);
  const stepMask = ~(grain >> 2);
  let kept = 0;
  for (let i = 0; i < picked; i++) {
    const branch = chosen[i];
    const history = branchHistories[branch];
    const move = branchMoves[branch];
    const step = move >> 12;
    const error = branchErrors[branch];
    // Paths in nearly the same state have nearly the same future, so only the better one is worth a place.
    const slot = Math.imul((history & historyMask) ^ ((step & stepMask) << 8), 0x9e3779b1) >>> (32 - SLOT_BITS);
    let path = slots[slot];
    const difference = ((histories[path] ^ history) & historyMask) | ((steps[path] ^ step) & stepMask);
    if (difference !== 0 || path >= kept) slots[slot] = path = kept++;
    else if (errors[path] <= error) continue;
    histories[path] = history;
    steps[path] = step;
    errors[path] = error;
    trail[(row + path) | 0] = move & 0xfff;
  }
  return kept;
}

/** Looks for a margin that about `width` branches are within, which is several times quicker than sorting them. */
function choose(branches: number, width: number): number {
  let best = ranks[0];
  for (let i = 1; i < branches; i++) if (ranks[i] < best) best = ranks[i];
  let tooSmall = 0;
  let tooLarge = 0;
  for (let guess = margin[0], round = 0; ; round++) {
    const limit = best + guess;
    let picked = 0;
    for (let i = 0; i < branches; i++) {
      chosen[picked] = i;
      picked = (picked + +(ranks[i] <= limit)) | 0;
    }
    const tooMany = picked * 4 > width * 5;
    const tooFew = picked * 4 < width * 3 && picked < branches;
    if (!(tooMany || tooFew) || round === MOST_GUESSES) {
      margin[0] = Math.max(1, picked === branches ? guess : (guess * 3 * width) / (2 * width + picked));
      return Math.min(picked, MOST_PATHS);
    }
    if (tooMany) tooLarge = guess;
    else tooSmall = guess;
    guess = tooLarge === 0 ? guess * (1.5 + round) : tooSmall === 0 ? guess / (1.4 + round) : (tooSmall + tooLarge) / 2;
  }
}

export function bestPath(paths: number): number {
  let best = 0;
  for (let path = 1; path < paths; path++) if (errors[path] < errors[best]) best = path;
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

/** As decoders do, holds a sample to 16 bits. */
export function clamp(sample: number): number {
  return (sample << 16) >> 16 === sample ? sample : (sample >> 31) ^ 32767;
}
