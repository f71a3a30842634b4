import type { Side } from './app-state.ts';
import type { SoundRow } from './model.ts';

/** When and how a sound is heard in a clip. */
export interface Hearing {
  /** In seconds. It is negative if the sound began before the clip. */
  start: number;
  /** As a group's pitch: at 1, the game plays 22,050 of the sound's frames a second. */
  pitch: number;
  /** From 0 to 1. */
  score: number;
}

export interface Match extends Hearing {
  sound: SoundRow;
  /** Labels of the sound's uses. */
  playedBy: string[];
}

export interface Identified {
  clip: Side;
  /** The surest first. */
  matches: Match[];
}
