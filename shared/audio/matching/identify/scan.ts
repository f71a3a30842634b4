import { COLUMN, COLUMNS_PER_HOP, MARGIN, type ContrastMap } from './contrast-map.ts';
import { NO_ROW } from './contrasts.ts';
import { MARKS, type Patch } from './patch.ts';
import { pitchOf, UNCHANGED_LANE } from './pitches.ts';
import { countOf, laneOf, tally } from './tally.ts';

/** A place where a clip agrees with a patch. */
export interface Sighting {
  /** The frame of the clip where the patch's anchor falls. */
  at: number;
  pitch: number;
  /** How many times fewer marks disagree here than elsewhere in the clip. */
  promise: number;
}

/** Added to both counts of disagreeing marks, so that a patch with few marks can't promise much by chance. */
const DOUBT = 10;
const LEAST_PROMISE = 1.3;
/** Most sounds are played at their own pitch, which therefore wins unless another has this share of the marks more. */
const FAVOUR = 1 / 32;
const APART = { frames: 1024, pitch: 0.02 };

/** A first look counts only the clearest marks, in every other column. This share of those columns gets a second. */
const FIRST_MARKS = 48;
const SECOND_LOOK = 0.05;
/** The columns that tell how many marks agree by chance. */
const SAMPLES = 24;

/** Slides a patch along the clip, at all the pitches in `lanes`. The most promising sighting comes first. */
export function scan({ bank, range, columns, words }: ContrastMap, { rows, hops }: Patch, lanes: number): Sighting[] {
  const offsets = new Int32Array(MARKS);
  let marks = 0;
  for (let i = 0; i < MARKS; i++) {
    offsets[i] = rows[i] * (columns + 2 * MARGIN) + MARGIN + hops[i] * COLUMNS_PER_HOP;
    if (rows[i] !== NO_ROW) marks++;
  }
  const favour = bank === 0 && lanes & (1 << UNCHANGED_LANE) ? Math.ceil(FAVOUR * marks) : 0;
  const tallyAt = (column: number): number => tally(words, offsets, column, lanes, favour);
  const doubts = (tallied: number): number => marks - countOf(tallied) + DOUBT;
  let usual = 0;
  for (let i = 0; i < SAMPLES; i++) usual += doubts(tallyAt(Math.floor((i * columns) / SAMPLES))) / SAMPLES;

  const found = worthALook(words, offsets.subarray(0, FIRST_MARKS), columns, lanes, Math.ceil(favour / 2)).flatMap(
    (near) => {
      if (usual / doubts(tallyAt(near)) < LEAST_PROMISE) return [];
      return [near - 1, near, near + 1]
        .filter((column) => column >= 0 && column < columns)
        .map((column) => {
          const tallied = tallyAt(column);
          const pitch = pitchOf(bank, laneOf(tallied));
          return { at: range.start + (column * COLUMN) / pitch, pitch, promise: usual / doubts(tallied) };
        });
    },
  );
  const sightings: Sighting[] = [];
  for (const sighting of found.sort((a, b) => b.promise - a.promise)) {
    const isNew = sightings.every((other) => isApart(other, sighting));
    if (isNew && sighting.promise >= LEAST_PROMISE && sighting.at < range.end) sightings.push(sighting);
  }
  return sightings;
}

/** A gliding tone fits at several pitches, each at a slightly different time, and only its wave can tell which is right. */
function isApart(a: Sighting, b: Sighting): boolean {
  return Math.abs(a.at - b.at) > APART.frames || Math.abs(a.pitch / b.pitch - 1) > APART.pitch;
}

function worthALook(words: Int32Array, offsets: Int32Array, columns: number, lanes: number, favour: number): number[] {
  const counts = new Uint8Array(Math.ceil(columns / 2));
  const histogram = new Uint16Array(offsets.length + favour + 1);
  for (let i = 0; i < counts.length; i++)
    histogram[(counts[i] = countOf(tally(words, offsets, 2 * i, lanes, favour)))]++;
  let least = histogram.length - 1;
  for (
    let kept = histogram[least];
    least > 1 && (kept === 0 || kept + histogram[least - 1] <= SECOND_LOOK * counts.length);
  ) {
    kept += histogram[--least];
  }
  const chosen: number[] = [];
  for (let i = 0; i < counts.length; i++) if (counts[i] >= least) chosen.push(2 * i);
  return chosen;
}
