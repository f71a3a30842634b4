import { INDEX_CHANGES, PACKET_FRAMES, PACKET_SIZE, STEPS, TRANSITIONS } from '../ima4.ts';
import { framesOf, type Pcm } from '../pcm.ts';
import { bestPath, clamp, errors, histories, prune, setBranch, startPath, steps, trace } from './beam.ts';
import { Outlook } from './outlook.ts';

const WIDTH = 7;
/** Every start gets a chance in these frames. */
const OPENING = { frames: 3, width: 24 };
const STEP_SIZES = Int32Array.from(STEPS);
/** The nibbles, from the largest fall to the largest rise. */
const RISING = Int32Array.of(15, 14, 13, 12, 11, 10, 9, 8, 0, 1, 2, 3, 4, 5, 6, 7);
/** A packet's header has room for only these bits of a sample. */
const HEADER_BITS = ~127;

const outlook = new Outlook({ spacing: 0.25, first: 0.5, climbs: INDEX_CHANGES, lowestRung: 0 });
const wanted = new Int16Array(PACKET_FRAMES);
const misses = new Int32Array(PACKET_FRAMES - 1);
const nibbles = new Uint8Array(PACKET_FRAMES);

/** What a decoder carries from one frame to the next. */
interface State {
  sample: number;
  index: number;
}

/** The stored bytes of IMA4. It holds only whole packets, so silence fills the last one. */
export function encodeIma4(pcm: Pcm): Uint8Array {
  const { channels, samples } = pcm;
  const packets = Math.ceil(framesOf(pcm) / PACKET_FRAMES);
  const bytes = new Uint8Array(packets * channels * PACKET_SIZE);
  const view = new DataView(bytes.buffer);
  for (let channel = 0; channel < channels; channel++) {
    let running: State = { sample: 0, index: 0 };
    for (let packet = 0; packet < packets; packet++) {
      for (let i = 0; i < PACKET_FRAMES; i++)
        wanted[i] = samples[(packet * PACKET_FRAMES + i) * channels + channel] ?? 0;
      const { start, end } = search(running);
      const at = (packet * channels + channel) * PACKET_SIZE;
      view.setInt16(at, (start.sample & HEADER_BITS) | start.index);
      for (let i = 0; i < PACKET_FRAMES; i += 2) bytes[at + 2 + i / 2] = nibbles[i] | (nibbles[i + 1] << 4);
      running = end;
    }
  }
  return bytes;
}

/** Finds the `nibbles` for the `wanted` packet. */
function search(running: State): { start: State; end: State } {
  for (let i = 0; i < misses.length; i++) misses[i] = Math.abs(wanted[i + 1] - wanted[i]);
  outlook.foresee(misses);
  const starts = startsFrom(running);
  starts.forEach(({ sample, index }, path) => startPath(path, sample, index));
  let paths = starts.length;
  for (let frame = 0; frame < PACKET_FRAMES; frame++) {
    branch(frame, paths, wanted[frame]);
    paths = prune(frame, paths * 2, frame < OPENING.frames ? OPENING.width : WIDTH, 0);
  }
  const best = bestPath(paths);
  return { start: starts[trace(best, nibbles)], end: { sample: histories[best], index: steps[best] } };
}

/**
 * A decoder goes on from its running state where a header repeats that state, and loads a header that has another step
 * index. So a packet may start afresh with any other step.
 */
function startsFrom(running: State): State[] {
  const starts = [running];
  const sample = clamp(wanted[0] + 64) & HEADER_BITS;
  for (let index = 0; index <= outlook.highest; index++) if (index !== running.index) starts.push({ sample, index });
  return starts;
}

/** Gives each path the nibbles on either side of the target. */
function branch(frame: number, paths: number, target: number): void {
  for (let path = 0; path < paths; path++) {
    const last = histories[path];
    const index = steps[path];
    const below = Math.max(0, Math.min(14, (((target - last) * 4) / STEP_SIZES[index] + 7.5) | 0));
    for (let side = 0; side < 2; side++) {
      const nibble = RISING[below + side];
      const transition = TRANSITIONS[(index << 4) | nibble];
      const sample = clamp(last + (transition >> 11));
      const next = (transition & 2047) >> 4;
      const miss = target - sample;
      setBranch(
        path * 2 + side,
        sample,
        next,
        (path << 4) | nibble,
        errors[path] + miss * miss,
        outlook.at(frame, next),
      );
    }
  }
}
