import { engineKey, type CueFields, type CueKind, type GroupFields } from '../../../shared/formats/cues.ts';
import type { Subtitle } from '../../../shared/formats/subtitles.ts';
import type { AudioRef } from '../install/audio.ts';
import type { PackagePlatform } from './package-files.ts';

export interface GameSound {
  name: string;
  levels: number[];
  audio: AudioRef;
}

export interface NamedCue<Fields extends CueFields = CueFields> {
  /** Without its extension. */
  name: string;
  fields: Fields;
}

export type NamedGroup = NamedCue<GroupFields>;

/** What a project is planned against. */
export interface Game {
  /** The variants of each name, from the lowest level up. */
  sounds: Map<string, GameSound[]>;
  /** The names of sounds that can't be read. A mod can replace those too. */
  damaged: string[];
  /** One for each kind and name: the one that the game uses. */
  cues: NamedCue[];
  /** In their stored order. Null where the whole table is not at hand, so that a mod would lose lines. */
  subtitles: Subtitle[] | null;
  platform: PackagePlatform;
  encoding: string;
  plugins: string[];
}

export function soundNamesOf({ sounds, damaged }: Game): string[] {
  return [...sounds.keys(), ...damaged];
}

export function isGroup(cue: NamedCue): cue is NamedGroup {
  return cue.fields.kind === 'group';
}

/** Equal for cues that the game takes for the same. */
export function cueKey(kind: CueKind, name: string): string {
  return `${kind} ${engineKey(name)}`;
}
