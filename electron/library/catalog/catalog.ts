import type { Level, Problem } from '../../../shared/model.ts';
import { isHashed } from '../install/facts.ts';
import type { Install } from '../install/find.ts';
import { Dialogue } from './dialogue.ts';
import type { Indexed } from './fact-queries.ts';
import { collectCues, collectSounds, type Cue, type Ids, type Item, type Sound } from './items.ts';
import { Links } from './links.ts';

export interface CatalogInput {
  install: Install;
  indexed: Indexed[];
  unreadable: Problem[];
  encoding: string;
  ids: Ids;
}

/** An install as it was at one moment, held in memory. Each part is worked out when first asked for. */
export class Catalog {
  readonly indexed: Indexed[];
  readonly hashed: boolean;
  /** In natural order; variants in order of level. */
  readonly sounds: Sound[];
  readonly levels: number[];
  readonly problems: Problem[];
  /** A mod, a single file, or levels without a readable level 0: only the whole game could resolve all of its links. */
  readonly partial: boolean;
  readonly ids: Ids;
  readonly #encoding: string;
  #cues?: Cue[];
  #links?: Links;
  #dialogue?: Dialogue;
  #byId?: Map<number, Item>;
  #byName?: Map<string, Sound[]>;
  #byHash?: Map<string | null, Sound[]>;

  constructor({ install, indexed, unreadable, encoding, ids }: CatalogInput) {
    this.indexed = indexed.map(({ source, facts }) => ({ source, facts: { ...facts } }));
    this.ids = ids;
    this.#encoding = encoding;
    this.hashed = indexed.every(({ facts }) => isHashed(facts));
    this.sounds = collectSounds(indexed, this.hashed, ids);
    this.levels = [...new Set(indexed.flatMap(({ source }) => source.level ?? []))];
    this.partial = install.kind !== 'levels' || !indexed.some(isReadableLevel0);
    this.problems = [
      ...unreadable,
      ...indexed.flatMap(({ source, facts }) => facts.problems.map((problem) => ({ file: source.file, ...problem }))),
    ];
  }

  get cues(): Cue[] {
    return (this.#cues ??= collectCues(this.indexed, this.ids));
  }

  get links(): Links {
    return (this.#links ??= new Links(this));
  }

  get dialogue(): Dialogue {
    return (this.#dialogue ??= new Dialogue(this, this.#encoding));
  }

  get titledLevels(): Level[] {
    return this.levels.map((level) => ({ level, title: this.dialogue.titleOf(level) }));
  }

  item(id: number): Item | undefined {
    return (this.#byId ??= new Map([...this.sounds, ...this.cues].map((item) => [item.id, item]))).get(id);
  }

  /** The sounds with exactly this name: more than one where it has variants. */
  named(name: string): Sound[] {
    return (this.#byName ??= Map.groupBy(this.sounds, (sound) => sound.name)).get(name) ?? [];
  }

  /** The sounds with this one's audio, itself included. */
  sameAudio(sound: Sound): Sound[] {
    return (sound.hash && (this.#byHash ??= Map.groupBy(this.sounds, ({ hash }) => hash)).get(sound.hash)) || [sound];
  }

  /** The items of this one's kind and name, itself included. */
  namesakes(item: Item): Item[] {
    return item.kind === 'sound' ? this.named(item.name) : this.links.cuesNamed(item.kind, item.name);
  }
}

function isReadableLevel0({ source, facts }: Indexed): boolean {
  return source.level === 0 && !source.plugin && facts.problems.every(({ name }) => name !== null);
}
