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

/** An entry of a collection whose sound the install doesn't have. */
export interface Lost extends Named {
  kind: 'lost';
  hash: string;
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
  const byName = new Map<string, Sound[]>();
  for (const { source, facts } of indexed) {
    for (const fact of facts.copies) {
      const name = fact.name ?? `unnamed_${source.level ?? 'file'}_${fact.instance}`;
      const namesakes = listIn(byName, name);
      let sound = namesakes.find(({ audio }) => (hashed ? audio.hash === fact.hash : alike(audio, fact)));
      if (!sound) {
        const id = ids(
          idKey(
            'sound',
            name,
            source,
            namesakes.filter(({ copies }) => copies[0].source === source),
          ),
        );
        const hash = hashed ? fact.hash : null;
        sound = {
          kind: 'sound',
          id,
          name,
          folded: fold(name),
          order: naturalKey(name),
          levels: [],
          hash,
          audio: fact,
          copies: [],
        };
        namesakes.push(sound);
      }
      sound.copies.push({ source, fact });
      addLevel(sound, source);
    }
  }
  return inNaturalOrder(byName);
}

export function collectCues(indexed: Indexed[], ids: Ids): Cue[] {
  const byName = new Map<string, Cue[]>();
  for (const { source, facts } of indexed) {
    for (const { name, fields } of facts.cues) {
      const { kind } = fields;
      const namesakes = listIn(byName, name);
      let cue = namesakes.find(
        (other) => other.kind === kind && JSON.stringify(other.fields) === JSON.stringify(fields),
      );
      if (!cue) {
        const id = ids(
          idKey(
            kind,
            name,
            source,
            namesakes.filter((c) => c.kind === kind && c.files[0] === source.file),
          ),
        );
        cue = { kind, id, name, folded: fold(name), order: naturalKey(name), levels: [], fields, files: [] };
        namesakes.push(cue);
      }
      cue.files.push(source.file);
      addLevel(cue, source);
    }
  }
  return inNaturalOrder(byName);
}

export function listIn<Key, Value>(map: Map<Key, Value[]>, key: Key): Value[] {
  let list = map.get(key);
  if (!list) map.set(key, (list = []));
  return list;
}

/** An id follows a name in a file, not its place there, so it can't come to mean another sound when the file changes. */
function idKey(kind: string, name: string, source: Source, earlierInFile: Item[]): string {
  return `${kind} ${earlierInFile.length} ${source.file}\0${name}`;
}

function alike(a: CopyFact, b: CopyFact): boolean {
  return a.size === b.size && formatKey(a) === formatKey(b);
}

/** Sources come in order of level. */
function addLevel({ levels }: Item, { level }: Source): void {
  if (level !== null && levels.at(-1) !== level) levels.push(level);
}

function inNaturalOrder<T extends Item>(byName: Map<string, T[]>): T[] {
  return [...byName.values()].flat().sort((a, b) => ascending(a.order, b.order) || ascending(a.name, b.name));
}
