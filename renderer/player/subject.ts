import { channelName, CODEC_NAMES, rateName } from '../../shared/audio/format.ts';
import type { FrameRange } from '../../shared/audio/pcm.ts';
import type { Link, SoundInfo } from '../../shared/model.ts';
import type { Playable } from '../../shared/playable.ts';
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
  /** The item of the open install that it is, if it is one. */
  link: Link | null;
  title: string;
  caption: string;
  rate: number;
  /** The length of the time axis, where it is known beforehand. */
  seconds?: number;
  /** Where it starts on the time axis: two compared sounds are lined up. */
  offset?: number;
}

export function formatText({ channels, rate, codec }: Pick<SoundInfo, 'channels' | 'rate' | 'codec'>): string {
  return `${channelName(channels)} · ${rateName(rate)} · ${CODEC_NAMES[codec]}`;
}

export function soundSubject(
  sound: Pick<SoundInfo, 'id' | 'name' | 'channels' | 'rate' | 'codec' | 'frames'> & { own?: boolean },
  copy?: number,
): Subject {
  const { id, name, rate, frames, own = true } = sound;
  const link = own ? ({ id, kind: 'sound', name } as const) : null;
  return {
    playable: { kind: 'sound', id, copy },
    link,
    title: withoutAif(name),
    caption: formatText(sound),
    rate,
    seconds: frames / rate,
  };
}

/** A new draw of a cue; with `only`, of that one sound of a group. */
export function cueSubject({ id, kind, name }: Link, level: number | null, only?: Link): Subject {
  const playable = { kind: 'cue', id, seed: newSeed(), level, stopAt: null, only: only?.id } as const;
  const link = only ?? { id, kind, name };
  return { playable, link, title: withoutAif(link.name), caption: kind, rate: ENGINE_RATE };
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
