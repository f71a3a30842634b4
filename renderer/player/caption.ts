import type { CuePlayable } from '../../shared/playable.ts';
import { varies } from '../../shared/playback/rules.ts';
import type { Score, Voice } from '../../shared/playback/score.ts';
import { withoutAif } from '../../shared/text.ts';

/** What came up in a draw. A pitch or a volume of 1 is left out, and so is a seed that decides nothing. */
export function drawText({ only, seed }: CuePlayable, score: Score, { choice, group, pitch, volume }: Voice): string {
  const parts = [
    only === undefined ? withoutAif(choice.name) : `through ${group}`,
    pitch !== 1 && `pitch ${pitch.toFixed(2)}`,
    volume !== 1 && `volume ${volume.toFixed(2)}`,
    varies(score) && `seed ${seed}`,
  ];
  return parts.filter(Boolean).join(' · ');
}
