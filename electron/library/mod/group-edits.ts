import { channelName } from '../../../shared/audio/format.ts';
import { withoutCueExtension, type Permutation } from '../../../shared/formats/cues.ts';
import { LONGEST_NAME } from '../../../shared/formats/write/osbd.ts';
import type { Remark } from '../../../shared/mod/report.ts';
import { cueKey, isGroup, type Game, type NamedCue, type NamedGroup } from './game.ts';
import { hintsAmong } from './hints.ts';
import type { Project } from './project.ts';
import { remark } from './remark.ts';
import type { SoundNames } from './sound-names.ts';

/** The game's cues, with the groups as `mod.json` edits them. */
export function editedCues(project: Project, game: Game, names: SoundNames, remarks: Remark[]): NamedCue[] {
  const groups = game.cues.filter(isGroup);
  const hint = hintsAmong(groups.map(({ name }) => name));
  const edited = new Map<NamedCue, NamedGroup>();
  const fail = (message: string): unknown => remarks.push(remark('error', project.settingsFile, message));

  function resolve(group: NamedGroup, permutation: Permutation): Permutation[] {
    const given = permutation.sound;
    // The game's own groups have dead links, which an edit may keep.
    if (group.fields.permutations.some(({ sound }) => sound === given)) return [permutation];
    const [sound] = names.named(given);
    if (sound?.length <= LONGEST_NAME) return [{ ...permutation, sound }];
    const cause = sound
      ? `whose name is longer than the ${LONGEST_NAME} characters that a group holds`
      : `which is no sound.${names.hint(given)} A new sound needs an entry in newSounds`;
    fail(`Group ${group.name} is given ${given}, ${cause}.`);
    return [];
  }

  for (const [given, { permutations, ...rest }] of Object.entries(project.settings.groups)) {
    const group = groupNamed(groups, given);
    if (!group) {
      fail(`The game has no group ${given}.${hint(withoutCueExtension(given))}`);
    } else if (edited.has(group)) {
      fail(`Group ${group.name} is edited twice. Keep one of the edits.`);
    } else {
      const resolved = permutations?.flatMap((one) => resolve(group, one)) ?? group.fields.permutations;
      for (const message of misfitsOf(group, resolved, game))
        remarks.push(remark('warning', project.settingsFile, message));
      edited.set(group, { name: group.name, fields: { ...group.fields, ...rest, permutations: resolved } });
    }
  }
  return game.cues.map((cue) => edited.get(cue) ?? cue);
}

/** A sound of the game that joins a group keeps its channels, and a group has one count for all its sounds. */
function* misfitsOf({ name, fields }: NamedGroup, permutations: Permutation[], game: Game): Generator<string> {
  const soundsOf = (some: Permutation[]): Set<string> => new Set(some.map(({ sound }) => sound));
  for (const sound of soundsOf(permutations).difference(soundsOf(fields.permutations))) {
    const channels = game.sounds.get(sound)?.[0].audio.format.channels ?? fields.channels;
    if (channels === fields.channels) continue;
    const clash = `Group ${name} is for ${channelName(fields.channels)} sounds, but ${sound} is ${channelName(channels)}.`;
    yield `${clash} The game plays it at the wrong speed, or not at all. Add a copy of it as a new variation.`;
  }
}

export function groupNamed(groups: NamedGroup[], given: string): NamedGroup | undefined {
  const key = cueKey('group', given);
  return (
    groups.find(({ name }) => cueKey('group', name) === key) ??
    groups.find(({ name }) => cueKey('group', name).toLowerCase() === key.toLowerCase())
  );
}
