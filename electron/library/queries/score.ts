import type { Database } from 'better-sqlite3';
import type { GroupFields } from '../../../shared/formats/cues.ts';
import { inLevel } from '../../../shared/playback/in-level.ts';
import type { Choice, Part, Score, Track } from '../../../shared/playback/score.ts';
import { fieldsOf, type Cue, type Sound } from './items.ts';
import { partsOf, referencesIn, usersOf } from './links.ts';

/** The level to hear a cue in: the one asked for, else the first that has all of it, else wherever each sound is. */
export function levelFor(cue: Cue, level: number | null): number | null {
  return level ?? cue.playableIn[0] ?? null;
}

/** A cue with its links resolved in a level. Sounds that the level lacks leave the draw. */
export function scoreOf(db: Database, cue: Cue, level: number | null): Score {
  const pick = (namesakes: Sound[]): Sound | undefined => inLevel(namesakes, level);
  const fields = fieldsOf(db, cue);
  if (fields.kind === 'group') return { kind: 'group', tracks: { main: trackOf(db, cue, pick) } };
  const tracks: Score['tracks'] = {};
  for (const { role, targets } of partsOf(db, cue)) {
    const group = inLevel(targets, level);
    if (group) tracks[role as Part] = trackOf(db, group, pick);
  }
  if (fields.kind === 'impulse') return { kind: 'impulse', tracks };
  const { playOnce, cutOnStop, detailInterval } = fields;
  return { kind: 'ambient', tracks, playOnce, cutOnStop, detailInterval };
}

/** One sound through one of its groups, under an ambient if any plays that group. */
export function soloScore(db: Database, group: Cue, sound: number): Score {
  const track = trackOf(db, group, (namesakes) => namesakes.find(({ id }) => id === sound));
  if (!usersOf(db, group).some(({ kind }) => kind === 'ambient')) return { kind: 'group', tracks: { main: track } };
  return {
    kind: 'ambient',
    tracks: { base1: track },
    playOnce: true,
    cutOnStop: false,
    detailInterval: { min: 0, max: 0 },
  };
}

function trackOf(db: Database, group: Cue, pick: (namesakes: Sound[]) => Sound | undefined): Track {
  const { volume, pitch, channels, preventRepeats, permutations } = fieldsOf<GroupFields>(db, group);
  const choices = referencesIn<Sound>(db, group).flatMap(({ line, targets }): Choice[] => {
    const [sound, permutation] = [pick(targets), line as number];
    if (!sound) return [];
    const { weight, volume, pitch } = permutations[permutation];
    const { id, name, frames, channels } = sound;
    return [{ permutation, weight, volume, pitch, sound: id, name, frames, channels }];
  });
  return { group: group.name, volume, pitch, channels, preventRepeats, choices };
}
