import { rateName } from '../../../shared/audio/format.ts';
import { engineKey } from '../../../shared/formats/cues.ts';
import { scriptLine } from '../../../shared/formats/script.ts';
import type { CueDetails, PermutationInfo, SoundDetails } from '../../../shared/model.ts';
import { odds } from '../../../shared/playback/rules.ts';
import { ENGINE_RATE } from '../../../shared/playback/score.ts';
import { linkNotes, quirkNotes } from '../play/notes.ts';
import { levelFor, scoreOf, soloScore } from '../play/score.ts';
import { cueInfo, relativesOf, soundInfo } from './cards.ts';
import type { Catalog } from './catalog.ts';
import { linkTo, type Cue, type Item, type Sound } from './items.ts';
import { inLevel, partsOf, type Group } from './links.ts';

type DescribedSound = Omit<SoundDetails, 'favourite' | 'analysis'>;
export type Described = DescribedSound | CueDetails;

/** All that the game's files say about an item. A cue's links are resolved in `level`. */
export function describe(item: Item, catalog: Catalog, level: number | null): Described {
  return item.kind === 'sound' ? soundDetails(item, catalog) : cueDetails(item, catalog, level);
}

function soundDetails(sound: Sound, catalog: Catalog): DescribedSound {
  const { links } = catalog;
  const groups = links.usersOf(sound) as Group[];
  const usedBy = [...new Set(groups.flatMap((group) => links.usersOf(group)))];
  const notes = groups.flatMap((group) => [
    ...quirkNotes(catalog, soloScore(catalog, group, sound)),
    ...group.fields.permutations
      .filter((link) => link.sound !== sound.name && links.soundsNamed(link.sound).includes(sound))
      .map((link) => `Group ${group.name} names it ${link.sound}, which matches only when case is ignored.`),
  ]);
  if (groups.length === 0 && sound.audio.rate !== ENGINE_RATE) {
    notes.push(
      `The game ignores its ${rateName(sound.audio.rate)}, and plays ${rateName(ENGINE_RATE)} times the pitch.`,
    );
  }
  return {
    ...soundInfo(sound, catalog),
    copies: sound.copies.map(({ source: { file, level, plugin }, fact: { instance, platform } }) => {
      return { file, instance, level, plugin, platform };
    }),
    variants: relativesOf(sound, catalog.named(sound.name)).map((other) => soundInfo(other, catalog)),
    sameAudio: relativesOf(sound, catalog.sameAudio(sound)).map(linkTo),
    groups: groups.map(linkTo),
    usedBy: usedBy.map(linkTo),
    calls: usedBy.flatMap((cue) => links.callsOf(cue)),
    notes: [...new Set(notes)],
  };
}

function cueDetails(cue: Cue, catalog: Catalog, chosen: number | null): CueDetails {
  const { links } = catalog;
  const { fields } = cue;
  const level = levelFor(catalog, cue, chosen);
  const part = (
    role: CueDetails['parts'][number]['part'],
    name: string,
    namesakes: Cue[],
  ): CueDetails['parts'][number] => {
    const found = inLevel(namesakes, level) ?? namesakes.at(0);
    return { part: role, name, link: found ? linkTo(found) : null };
  };
  const parts = partsOf(fields).map((link) => part(link.part, link.name, links.groupsNamed(link.name)));
  if (fields.kind === 'impulse' && fields.alternate) {
    parts.push(part('alternate', fields.alternate, links.cuesNamed('impulse', fields.alternate)));
  }
  const notes = [...linkNotes(catalog, cue, level), ...quirkNotes(catalog, scoreOf(catalog, cue, level))];
  if (fields.kind === 'group' && fields.repeatsAssumed && fields.permutations.length > 1) {
    notes.push(
      `Version ${fields.version} stores no flag for repeats; they are assumed to be ${fields.preventRepeats ? 'prevented' : 'allowed'}.`,
    );
  }
  return {
    ...cueInfo(cue, catalog),
    files: cue.files,
    fields,
    level,
    parts,
    permutations: fields.kind === 'group' ? permutationsOf(cue as Group, catalog, level) : [],
    usedBy: links.usersOf(cue).map(linkTo),
    calls: links.callsOf(cue),
    scriptLine: fields.kind === 'group' ? null : scriptLine(fields.kind, engineKey(cue.name), useOf(cue, catalog)),
    notes,
  };
}

function permutationsOf({ fields }: Group, { links }: Catalog, level: number | null): PermutationInfo[] {
  const present = fields.permutations.filter(({ sound }) => inLevel(links.soundsNamed(sound), level));
  const chances = new Map(odds(present.map(({ weight }) => weight)).map((chance, i) => [present[i], chance]));
  return fields.permutations.map((permutation) => {
    const namesakes = links.soundsNamed(permutation.sound);
    const sound = inLevel(namesakes, level) ?? namesakes.at(0);
    return { ...permutation, odds: chances.get(permutation) ?? 0, link: sound ? linkTo(sound) : null };
  });
}

/** Which family of script commands suits an ambient: the one that scripts use for it, or else what its shape suggests. */
function useOf(cue: Cue, { links }: Catalog): 'dialogue' | 'music' | 'other' {
  const { fields } = cue;
  const command = links.callsOf(cue).at(0)?.command;
  if (command) return command.includes('dialog') ? 'dialogue' : command.includes('music') ? 'music' : 'other';
  if (fields.kind !== 'ambient') return 'other';
  if (fields.playOnce && fields.cutOnStop && partsOf(fields).length === 1) return 'dialogue';
  return cue.folded.startsWith('mus_') ? 'music' : 'other';
}
