import { formatKey } from '../../../shared/audio/format.ts';
import type { CueFields, CueKind } from '../../../shared/formats/cues.ts';
import type { Link } from '../../../shared/model.ts';
import { ascending, fold, naturalKey } from '../../../shared/text.ts';
import { audioRef, type AudioRef } from '../install/audio.ts';
import type { CopyFact } from '../install/facts.ts';
import type { Source } from '../install/sources.ts';
import type { Indexed } from './fact-queries.ts';

interface Named {
  id: number;
  /** What its id stands for, in any process. */
  identity: string;
  name: string;
  folded: string;
  /** Sorts by name, in natural order. */
  order: string;
  levels: number[];
}

export interface Copy {
  source: Source;
  fact: CopyFact;
}

export interface Sound extends Named {
  kind: 'sound';
  /** Null while the install is being hashed: its copies then only share a name, a format and a size. */
  hash: string | null;
  /** The first copy's. */
  audio: CopyFact;
  copies: Copy[];
}

export interface Cue<Fields extends CueFields = CueFields> extends Named {
  kind: CueKind;
  fields: Fields;
  files: string[];
}

export type Item = Sound | Cue;

/** Gives the same number for the same key, and never the number of another key, in any install. */
export type Ids = (key: string) => number;

let lastId = 0;

export function createIds(): Ids {
  const ids = new Map<string, number>();
  return (key) => ids.get(key) ?? (ids.set(key, ++lastId), lastId);
}

export function linkTo({ id, kind, name }: Item): Link {
  return { id, kind, name };
}

export function audioOf(sound: Sound, copy = 0): AudioRef {
  const { source, fact } = sound.copies[copy] ?? sound.copies[0];
  return audioRef(source, fact);
}

export function collectSounds(indexed: Indexed[], hashed: boolean, ids: Ids): Sound[] {
  const sounds = new Map<string, Sound>();
  for (const { source, facts } of indexed) {
    const named = namesIn(source, ids);
    for (const fact of facts.copies) {
      const name = fact.name ?? `unnamed_${source.level ?? 'file'}_${fact.instance}`;
      const key = `${hashed ? fact.hash : formatKey(fact) + fact.size} ${name}`;
      let sound = sounds.get(key);
      if (!sound) {
        sound = { kind: 'sound', ...named('sound', name), hash: hashed ? fact.hash : null, audio: fact, copies: [] };
        sounds.set(key, sound);
      }
      sound.copies.push({ source, fact });
      addLevel(sound, source);
    }
  }
  return inNaturalOrder(sounds);
}

export function collectCues(indexed: Indexed[], ids: Ids): Cue[] {
  const cues = new Map<string, Cue>();
  for (const { source, facts } of indexed) {
    const named = namesIn(source, ids);
    for (const { name, fields } of facts.cues) {
      const { kind } = fields;
      // Nearly every cue is the only one of its name, and its fields need no comparing.
      const first = cues.get(`${kind} ${name}`);
      const differs = first && JSON.stringify(first.fields) !== JSON.stringify(fields);
      const key = `${differs ? JSON.stringify(fields) : kind} ${name}`;
      let cue = cues.get(key);
      if (!cue) {
        cue = { kind, ...named(kind, name), fields, files: [] };
        cues.set(key, cue);
      }
      cue.files.push(source.file);
      addLevel(cue, source);
    }
  }
  return inNaturalOrder(cues);
}

export function listIn<Key, Value>(map: Map<Key, Value[]>, key: Key): Value[] {
  let list = map.get(key);
  if (!list) map.set(key, (list = []));
  return list;
}

/** An id follows a name in a file, not its place there, so it can't come to mean another sound when the file changes. */
function namesIn({ file }: Source, ids: Ids): (kind: string, name: string) => Named {
  const counts = new Map<string, number>();
  return (kind, name) => {
    const first = `${kind} ${file}\0${name}`;
    const earlier = counts.get(first) ?? 0;
    counts.set(first, earlier + 1);
    const identity = earlier === 0 ? first : `${earlier} ${first}`;
    return { id: ids(identity), identity, name, folded: fold(name), order: naturalKey(name), levels: [] };
  };
}

/** Sources come in order of level. */
function addLevel({ levels }: Item, { level }: Source): void {
  if (level !== null && levels.at(-1) !== level) levels.push(level);
}

function inNaturalOrder<T extends Item>(items: Map<string, T>): T[] {
  return [...items.values()].sort((a, b) => ascending(a.order, b.order) || ascending(a.name, b.name));
}
