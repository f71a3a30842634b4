import type { Input } from '../../shared/api.ts';
import type { Conversion } from '../../shared/conversion.ts';
import { ENGINE_RATE } from '../../shared/playback/score.ts';
import { usePlayer } from '../player/store.ts';
import { framesIn } from '../player/subject.ts';

export type HeardRange = Omit<Input<'dragCue'>, keyof Conversion>;

/** The range that is selected on a cue, or on a sound as in the game, with all that decides how it sounds. */
export function heardRange(): HeardRange | null {
  const { cue, subject, range } = usePlayer();
  if (!cue || !subject || !range) return null;
  const { id, seed, level, only, stopAt } = cue;
  return { id, seed, level, only, seconds: (stopAt ?? 0) / ENGINE_RATE, range: framesIn(subject, range, 0) };
}
