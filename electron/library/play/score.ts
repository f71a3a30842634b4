import type { CuePlayable } from '../../../shared/playable.ts';
import type { Choice, Score, Track } from '../../../shared/playback/score.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { audioOf, type Cue, type Sound } from '../catalog/items.ts';
import { inLevel, partsOf, type Group } from '../catalog/links.ts';
import type { Program } from './program.ts';

/** The level to hear a cue in: the one asked for, else the first that has all of it, else wherever each sound is. */
export function levelFor(catalog: Catalog, cue: Cue, level: number | null): number | null {
  return level ?? catalog.links.playableIn(cue)[0] ?? null;
}

/** A cue with its links resolved in a level. Sounds that the level lacks leave the draw. */
export function scoreOf({ links }: Catalog, cue: Cue, level: number | null): Score {
  const find = (name: string): Sound | undefined => inLevel(links.soundsNamed(name), level);
  const { fields } = cue;
  if (fields.kind === 'group') return { kind: 'group', tracks: { main: trackOf(cue as Group, find) } };
  const tracks: Score['tracks'] = {};
  for (const { part, name } of partsOf(fields)) {
    const group = inLevel(links.groupsNamed(name), level);
    if (group) tracks[part] = trackOf(group, find);
  }
  if (fields.kind === 'impulse') return { kind: 'impulse', tracks };
  const { playOnce, cutOnStop, detailInterval } = fields;
  return { kind: 'ambient', tracks, playOnce, cutOnStop, detailInterval };
}

/** One sound through one of its groups, under an ambient if any plays that group. */
export function soloScore({ links }: Catalog, group: Group, sound: Sound): Score {
  const track = trackOf(group, (name) => links.soundsNamed(name).find((namesake) => namesake === sound));
  if (!links.usersOf(group).some(({ kind }) => kind === 'ambient')) return { kind: 'group', tracks: { main: track } };
  return {
    kind: 'ambient',
    tracks: { base1: track },
    playOnce: true,
    cutOnStop: false,
    detailInterval: { min: 0, max: 0 },
  };
}

export function cueProgram(
  catalog: Catalog,
  cue: Cue,
  { seed, level, stopAt, last, only }: Omit<CuePlayable, 'kind' | 'id'>,
): Extract<Program, { kind: 'cue' }> {
  const solo = only === undefined ? undefined : catalog.item(only);
  const score =
    solo?.kind === 'sound' && cue.kind === 'group'
      ? soloScore(catalog, cue as Group, solo)
      : scoreOf(catalog, cue, levelFor(catalog, cue, level));
  const sounds = Object.values(score.tracks).flatMap(({ choices }) => choices.map(({ sound }) => sound));
  const audio = Object.fromEntries(sounds.map((id) => [id, audioOf(catalog.item(id) as Sound)]));
  return { kind: 'cue', score, audio, performance: { seed, stopAt: stopAt ?? Infinity, last } };
}

function trackOf({ name, fields }: Group, find: (name: string) => Sound | undefined): Track {
  const choices = fields.permutations.flatMap(({ weight, volume, pitch, ...link }, permutation): Choice[] => {
    const sound = find(link.sound);
    if (!sound) return [];
    const { frames, channels } = sound.audio;
    return [{ permutation, weight, volume, pitch, sound: sound.id, name: sound.name, frames, channels }];
  });
  const { volume, pitch, channels, preventRepeats } = fields;
  return { group: name, volume, pitch, channels, preventRepeats, choices };
}
