import type { Database } from 'better-sqlite3';
import type { CuePlayable } from '../../../shared/playable.ts';
import { audioOf } from '../queries/copies.ts';
import { itemWithId } from '../queries/items.ts';
import { levelFor, scoreOf, soloScore } from '../queries/score.ts';
import type { Program } from './program.ts';

/** All that a worker needs to perform a cue. */
export function cueProgram(db: Database, playable: Omit<CuePlayable, 'kind'>): Extract<Program, { kind: 'cue' }> {
  const { id, seed, level, stopAt, only } = playable;
  const cue = itemWithId(db, id);
  if (!cue) throw new Error('its file has changed and no longer holds it');
  if (cue.kind === 'sound') throw new Error(`${cue.name} is not a cue.`);
  const score =
    only !== undefined && cue.kind === 'group' ? soloScore(db, cue, only) : scoreOf(db, cue, levelFor(cue, level));
  const sounds = Object.values(score.tracks).flatMap(({ choices }) => choices.map(({ sound }) => sound));
  const audio = Object.fromEntries(sounds.map((sound) => [sound, audioOf(db, { id: sound })]));
  return { kind: 'cue', score, audio, performance: { seed, stopAt: stopAt ?? Infinity } };
}
