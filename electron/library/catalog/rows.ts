import type { Analysis } from '../../../shared/audio/analysis.ts';
import type { CueRow, Row, SoundRow } from '../../../shared/model.ts';
import { entryKey, FAVOURITES } from '../user/collections.ts';
import type { Found, Scope } from './filters.ts';
import type { Cue, Sound } from './items.ts';
import { partsOf } from './links.ts';

export interface View extends Scope {
  analyses: ReadonlyMap<string | null, Analysis>;
}

export function rowOf(item: Found, view: View): Row {
  if (item.kind === 'sound') return soundRow(item, view);
  if (item.kind !== 'lost') return cueRow(item, view);
  const { id, name } = item;
  return { id, kind: 'lost', name, reason: view.catalog.named(name).length > 0 ? 'changed' : 'gone' };
}

export function soundRow(sound: Sound, { catalog, collections, analyses }: View): SoundRow {
  const { id, name, levels, hash, audio } = sound;
  return {
    id,
    kind: 'sound',
    name,
    levels,
    codec: audio.codec,
    channels: audio.channels,
    rate: audio.rate,
    frames: audio.frames,
    size: audio.size,
    copies: sound.copies.length,
    hash,
    variant: catalog.named(name).length > 1,
    aliases: catalog.sameAudio(sound).flatMap((other) => (other === sound ? [] : other.name)),
    text: catalog.dialogue.lineOf(sound)?.text ?? null,
    favourite: collections.get(FAVOURITES)?.has(entryKey(sound)) ?? false,
    analysis: analyses.get(hash) ?? null,
  };
}

export function cueRow(cue: Cue, { catalog }: Scope): CueRow {
  const { id, kind, name, levels, fields } = cue;
  const { links } = catalog;
  const sounds = soundNames(cue, catalog);
  const groups = partsOf(fields).map((part) => part.name);
  const absent = [
    ...sounds.filter((sound) => !links.soundsNamed(sound)[0]),
    ...groups.filter((group) => !links.groupsNamed(group)[0]),
  ];
  return {
    id,
    kind,
    name,
    levels,
    playableIn: links.playableIn(cue),
    plays: playsOf(cue),
    sounds: sounds.length,
    missing: absent.length,
    loops: fields.kind === 'ambient' && !fields.playOnce,
    variant: catalog.namesakes(cue).length > 1,
    text: catalog.dialogue.lineOf(cue)?.text ?? null,
  };
}

export function playsOf({ fields }: Cue): string[] {
  const names =
    fields.kind === 'group' ? fields.permutations.map(({ sound }) => sound) : partsOf(fields).map(({ name }) => name);
  return [...new Set(names)].filter(Boolean);
}

/** The names of all the sounds that a cue can play. */
export function soundNames(cue: Cue, catalog: Scope['catalog']): string[] {
  return [...new Set(catalog.links.groupsOf(cue).flatMap(playsOf))];
}
