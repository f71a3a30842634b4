import { engineKey, type Permutation } from '../../../shared/formats/cues.ts';
import { channelSpeed } from '../../../shared/playback/rules.ts';
import { isGroup, type NamedCue, type NamedGroup } from './game.ts';

/** One way in which the game plays a sound: as a permutation of a group, under one cue or none. */
export interface Way {
  group: NamedGroup;
  permutation: Permutation;
  under: NamedCue | null;
  /** The group is a base of an ambient that repeats. */
  loop: boolean;
}

/** Looks up the ways of a sound by its name, among cues that a project may have edited. */
export function waysIn(cues: NamedCue[]): (sound: string) => Way[] {
  const players = Map.groupBy(cues.flatMap(partsOf), ({ group }) => engineKey(group));
  const ways = cues.filter(isGroup).flatMap((group) => {
    const all = players.get(engineKey(group.name)) ?? [{ under: null, loop: false }];
    return group.fields.permutations.flatMap((permutation) =>
      all.map(({ under, loop }): Way => ({ group, permutation, under, loop })),
    );
  });
  const bySound = Map.groupBy(ways, ({ permutation }) => permutation.sound.toLowerCase());
  return (sound) => bySound.get(sound.toLowerCase()) ?? [];
}

/** The middle of the pitches that the group draws. */
export function pitchOf({ group, permutation: { pitch } }: Way): number {
  return (group.fields.pitch * (pitch.min + pitch.max)) / 2;
}

/** How much faster a sound of `channels` plays because of the group's own count. */
export function channelFactor({ group, under }: Way, channels: number): number {
  return channelSpeed(under?.fields.kind ?? 'ambient', group.fields.channels, channels);
}

function partsOf(under: NamedCue): { group: string; under: NamedCue; loop: boolean }[] {
  const { fields } = under;
  if (fields.kind === 'group') return [];
  if (fields.kind === 'impulse') return [{ group: fields.group, under, loop: false }];
  return [
    ...[fields.base1, fields.base2].map((group) => ({ group, under, loop: !fields.playOnce })),
    ...[fields.in, fields.out, fields.detail].map((group) => ({ group, under, loop: false })),
  ];
}
