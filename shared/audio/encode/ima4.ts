import { LAST_INDEX, PACKET_FRAMES, PACKET_SIZE, STEPS, TRANSITIONS } from '../ima4.ts';
import { framesOf, type Pcm } from '../pcm.ts';
import { bestPath, errors, FIELDS, NEWER, paths, prune, setBranch, setPath, STEP, trace } from './beam.ts';
import { foresee, modelOf, outlook, RUNGS } from './outlook.ts';
const WIDTH = 16;
const LAMBDA = 0.6;
const STEP_SIZES = Int32Array.from(STEPS);
/** The nibbles, from the largest fall to the largest rise. */
const RISING = Int32Array.of(15, 14, 13, 12, 11, 10, 9, 8, 0, 1, 2, 3, 4, 5, 6, 7);

const MODEL = modelOf([-1, -1, -1, -1, 2, 4, 6, 8], 0.25, 0.5, 0.4, 0);
const sizes = new Int32Array(64);
interface State {
  sample: number;
  index: number;
}

export function encodeIma4(pcm: Pcm): Uint8Array {
  const { channels, samples } = pcm;
  const packets = Math.ceil(framesOf(pcm) / PACKET_FRAMES);
  const bytes = new Uint8Array(packets * channels * PACKET_SIZE);
  const view = new DataView(bytes.buffer);
  const wanted = new Int16Array(PACKET_FRAMES);
  const nibbles = new Uint8Array(PACKET_FRAMES);
  for (let channel = 0; channel < channels; channel++) {
    let state: State = { sample: 0, index: 0 };
    for (let packet = 0; packet < packets; packet++) {
      for (let i = 0; i < PACKET_FRAMES; i++)
        wanted[i] = samples[(packet * PACKET_FRAMES + i) * channels + channel] ?? 0;
      for (let i = 1; i < 64; i++) sizes[i - 1] = Math.abs(wanted[i] - wanted[i - 1]);
      foresee(sizes, 63, MODEL);
      const starts = startsFrom(state, wanted[0]);
      starts.forEach(({ sample, index }, path) => setPath(path, sample, 0, index));
      let count = starts.length;
      for (let i = 0; i < PACKET_FRAMES; i++) {
        branch(wanted[i], count, i * RUNGS);
        count = prune(i, count * 2, i < 4 ? WIDTH * 2 : WIDTH);
      }
      const best = bestPath(count);
      const start = starts[trace(best, nibbles)];
      const at = (packet * channels + channel) * PACKET_SIZE;
      view.setInt16(at, (start.sample & ~127) | start.index);
      for (let i = 0; i < PACKET_FRAMES; i += 2) bytes[at + 2 + i / 2] = nibbles[i] | (nibbles[i + 1] << 4);
      state = { sample: paths[best * FIELDS + NEWER], index: paths[best * FIELDS + STEP] };
    }
  }
  return bytes;
}

function startsFrom(running: State, first: number): State[] {
  const starts = [running];
  const sample = Math.min(32767, first + 64) & ~127;
  for (let index = 0; index <= LAST_INDEX; index += 1) if (index !== running.index) starts.push({ sample, index });
  return starts;
}

function branch(target: number, count: number, row: number): void {
  for (let path = 0; path < count; path++) {
    const newer = paths[path * FIELDS + NEWER];
    const index = paths[path * FIELDS + STEP];
    const below = Math.max(0, Math.min(14, (((target - newer) * 4) / STEP_SIZES[index] + 7.5) | 0));
    for (let side = 0; side < 2; side++) {
      const nibble = RISING[below + side];
      const transition = TRANSITIONS[(index << 4) | nibble];
      const sample = Math.max(-32768, Math.min(32767, newer + (transition >> 11)));
      const next = (transition & 2047) >> 4;
      const miss = target - sample;
      setBranch(
        path * 2 + side,
        sample,
        0,
        next,
        (path << 4) | nibble,
        errors[path] + miss * miss,
        LAMBDA * outlook[row + next],
      );
    }
  }
}
