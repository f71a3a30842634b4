import { framesOf, type FrameRange, type Pcm } from '../../pcm.ts';
import { addResampled } from '../../resample.ts';

/** Where and how a sound is played in a clip. */
export interface Placement {
  /** The frame of the clip where the sound starts. It has a fraction, and is negative if the clip starts later. */
  start: number;
  /** The sound's frames for each frame of the clip. */
  pitch: number;
}

/** The part of the clip in which the sound is playing. */
export function overlap(clip: Float32Array, sound: Pcm, { start, pitch }: Placement): FrameRange {
  const inClip = (frame: number): number => Math.min(clip.length, Math.max(0, Math.round(frame)));
  return { start: inClip(start), end: inClip(start + framesOf(sound) / pitch) };
}

/** The sound alone, as it would be heard in a range of the clip. */
export function played(sound: Pcm, { start, pitch }: Placement, range: FrameRange): Float32Array {
  const out = new Float32Array(range.end - range.start);
  addResampled(out, 1, sound, (range.start - start) * pitch, pitch, 1);
  return out;
}

/** The same through a cubic curve: ten times as quick, and duller, which matters little for lining waves up. */
export function sketched({ samples, channels }: Pcm, { start, pitch }: Placement, range: FrameRange): Float32Array {
  const out = new Float32Array(range.end - range.start);
  const mono = (at: number): number => samples[at] + samples[at + channels - 1];
  for (let i = 0; i < out.length; i++) {
    const position = (range.start + i - start) * pitch;
    const at = Math.floor(position) * channels;
    if (at < channels || at + 3 * channels > samples.length) continue;
    const t = position - Math.floor(position);
    const a = mono(at - channels);
    const b = mono(at);
    const c = mono(at + channels);
    const d = mono(at + 2 * channels);
    out[i] = b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
  }
  return out;
}
