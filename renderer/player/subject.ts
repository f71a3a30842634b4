import { formatText } from '../../shared/audio/format.ts';
import type { FrameRange } from '../../shared/audio/pcm.ts';
import type { ItemHandle, SoundInfo } from '../../shared/model.ts';
import type { CuePlayable, Playable } from '../../shared/playable.ts';
import { ENGINE_RATE } from '../../shared/playback/score.ts';
import { withoutAif } from '../../shared/text.ts';

/** Seconds on the player's time axis. */
export interface Span {
  start: number;
  end: number;
}

/** What the player holds. */
export interface Subject {
  playable: Playable;
  title: string;
  caption: string;
  rate: number;
  /** The length of the time axis, where it is known beforehand. */
  seconds?: number;
  /** Where it starts on the time axis: two compared sounds are lined up. */
  offset?: number;
  /** Subjects with the same axis take over from each other without losing the position. */
  axis?: string;
}

/** What decides one performance of a cue. */
export type Draw = Pick<CuePlayable, 'seed' | 'stopAt'>;

/** A stop changes nothing that was heard before it, so it leaves a cue on its axis. */
export function axisOf({ axis, playable }: Subject): string {
  return axis ?? JSON.stringify({ ...playable, stopAt: null });
}

export function soundSubject(
  sound: Pick<SoundInfo, 'id' | 'name' | 'channels' | 'rate' | 'codec' | 'frames'>,
  copy?: number,
): Subject {
  const { id, name, rate, frames } = sound;
  return {
    playable: { kind: 'sound', id, copy },
    title: withoutAif(name),
    caption: formatText(sound),
    rate,
    seconds: frames / rate,
  };
}

/** A draw of a cue; with `only`, of that one sound of a group. */
export function cueSubject(cue: ItemHandle, draw: Draw & { level: number | null }, only?: ItemHandle): Subject {
  const playable = { kind: 'cue', id: cue.id, ...draw, only: only?.id } as const;
  return { playable, title: withoutAif((only ?? cue).name), caption: cue.kind, rate: ENGINE_RATE };
}

export function frameAt({ rate, offset = 0 }: Subject, seconds: number): number {
  return (seconds - offset) * rate;
}

export function secondsAt({ rate, offset = 0 }: Subject, frame: number): number {
  return frame / rate + offset;
}

export function framesIn(subject: Subject, { start, end }: Span, least = -Infinity): FrameRange {
  const [first, last] = [start, end].map((seconds) => Math.max(least, Math.round(frameAt(subject, seconds))));
  return { start: first, end: last };
}

export function newSeed(): number {
  return Math.floor(Math.random() * 1e6);
}
