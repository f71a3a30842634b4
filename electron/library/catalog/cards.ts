import type { CueRow, SoundInfo } from '../../../shared/model.ts';
import type { Catalog } from './catalog.ts';
import type { Cue, Item, Sound } from './items.ts';
import { partsOf, playsOf } from './links.ts';

/** What a query is held against. Text is folded. */
export interface Keys {
  name: string;
  /** Sorts by name, in natural order. */
  order: string;
  text: string | null;
  groups: string[];
  files: string[];
  /** The levels that hold a sound, or in which a cue can be heard whole. */
  levels: number[];
  /** The levels of its namesakes. */
  otherLevels: number[];
}

/** An item with its links followed, as plain data: all that searching, sorting and listing need. */
export type Card = SoundCard | CueCard;
export type SoundCard = SoundInfo & { keys: Keys };
export type CueCard = CueRow & { keys: Keys };

/** Thousands of sounds may share one silence or one name, and each would list all the others. */
const MOST_RELATIVES = 100;

export function relativesOf<T>(item: T, set: T[]): T[] {
  return set
    .slice(0, MOST_RELATIVES + 1)
    .filter((other) => other !== item)
    .slice(0, MOST_RELATIVES);
}

export function cardOf(item: Item, catalog: Catalog): Card {
  const { links, dialogue } = catalog;
  const isSound = item.kind === 'sound';
  const keys = {
    name: item.folded,
    order: item.order,
    text: dialogue.lineOf(item)?.folded ?? null,
    groups: (isSound ? links.usersOf(item) : links.groupsOf(item)).map(({ folded }) => folded),
    files: isSound ? item.copies.map(({ source }) => source.file) : item.files,
    levels: isSound ? item.levels : links.playableIn(item),
    otherLevels: relativesOf(item, catalog.namesakes(item)).flatMap(({ levels }) => levels),
  };
  return Object.assign(isSound ? soundInfo(item, catalog) : cueInfo(item, catalog), { keys });
}

export function soundInfo(sound: Sound, catalog: Catalog): SoundInfo {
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
    aliases: relativesOf(sound, catalog.sameAudio(sound)).map((other) => other.name),
    text: catalog.dialogue.lineOf(sound)?.text ?? null,
  };
}

export function cueInfo(cue: Cue, catalog: Catalog): CueRow {
  const { id, kind, name, levels, fields } = cue;
  const { links } = catalog;
  const plays = playsOf(cue);
  const sounds = kind === 'group' ? plays : [...new Set(links.groupsOf(cue).flatMap(playsOf))];
  return {
    id,
    kind,
    name,
    levels,
    playableIn: links.playableIn(cue),
    plays,
    sounds: sounds.length,
    missing:
      sounds.filter((sound) => links.soundsNamed(sound).length === 0).length +
      partsOf(fields).filter((part) => links.groupsNamed(part.name).length === 0).length,
    loops: fields.kind === 'ambient' && !fields.playOnce,
    variant: catalog.namesakes(cue).length > 1,
    text: catalog.dialogue.lineOf(cue)?.text ?? null,
  };
}
