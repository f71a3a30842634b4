import { MIN_SPEED } from '../playback/rules.ts';
import type { Voice } from '../playback/score.ts';
import type { FrameRange, Pcm } from './pcm.ts';
import { addResampled, isCopy, reach } from './resample.ts';
import { saturate, type Saturated } from './saturate.ts';

/** Blocks begin at multiples of this whatever the range, so that a frame is always rounded the same way. */
const BLOCK_FRAMES = 4096;
/** The resampler makes a voice ring before its start. This is the longest such time, at the lowest speed. */
const LOOKAHEAD = Math.ceil(reach(MIN_SPEED) / MIN_SPEED);

interface Sounding {
  voice: Voice;
  pcm: Pcm;
  span: FrameRange;
}

/** Renders `range` of the voices, which come in order of start and may never end. */
export function* mix(
  voices: Iterable<Voice>,
  pcmOf: (sound: number) => Pcm,
  channels: number,
  range: FrameRange,
): Generator<Saturated> {
  const upcoming = voices[Symbol.iterator]();
  let next = upcoming.next();
  let sounding: Sounding[] = [];
  const block = new Float32Array(BLOCK_FRAMES * channels);

  for (let from = range.start; from < range.end;) {
    const start = from - (from % BLOCK_FRAMES);
    const end = Math.min(start + BLOCK_FRAMES, range.end);

    for (; !next.done && next.value.start < end + LOOKAHEAD; next = upcoming.next()) {
      const voice = next.value;
      const span = spanOf(voice);
      if (voice.gain > 0 && span.end > from && span.start < range.end) {
        sounding.push({ voice, span, pcm: pcmOf(voice.choice.sound) });
      }
    }

    const sum = block.subarray(0, (end - start) * channels).fill(0);
    for (const { voice, span, pcm } of sounding) {
      const out = sum.subarray(0, (span.end - start) * channels);
      addResampled(out, channels, pcm, (start - voice.start) * voice.speed, voice.speed, voice.gain);
    }
    yield saturate(sum.subarray((from - start) * channels));

    sounding = sounding.filter(({ span }) => span.end > end);
    from = end;
  }
}

/** The frames that a voice touches: the filter rings on both sides of it, but not past a cut. */
function spanOf({ start, end, speed, choice }: Voice): FrameRange {
  const ringing = isCopy(start, speed) ? 0 : reach(speed) / speed;
  const cut = end < start + choice.frames / speed;
  return { start: Math.floor(start - ringing), end: Math.ceil(cut ? end : end + ringing) };
}
