import type { Finding, Level, Problem } from '../../../shared/model.ts';
import { check } from '../check/check.ts';
import { isHashed } from '../install/facts.ts';
import type { Install } from '../install/find.ts';
import { breathe } from '../job.ts';
import { cardOf, type Card, type CueCard, type SoundCard } from './cards.ts';
import { Dialogue } from './dialogue.ts';
import type { Indexed } from './fact-queries.ts';
import { Gaps } from './gaps.ts';
import { collectCues, collectSounds, type Cue, type Ids, type Item, type Sound } from './items.ts';
import { Links } from './links.ts';
import { inBatches } from './statements.ts';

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
  readonly unreadable: Problem[];
  /** A mod, a single file, or levels without a readable level 0: only the whole game could resolve all of its links. */
  readonly partial: boolean;
  readonly ids: Ids;
  readonly #encoding: string;
  readonly #cards = new Map<Item, Card>();
  #soundCards?: SoundCard[];
  #cueCards?: CueCard[];
  #cues?: Cue[];
  #findings?: Promise<Finding[]>;
  #gaps?: Gaps;
  #links?: Links;
  #dialogue?: Dialogue;
  #byId?: Map<number, Item>;
  #byName?: Map<string, Sound[]>;
  #byHash?: Map<string | null, Sound[]>;

  constructor({ install, indexed, unreadable, encoding, ids }: CatalogInput) {
    this.indexed = indexed.map(({ source, facts }) => ({ source, facts: { ...facts } }));
    this.ids = ids;
    this.unreadable = unreadable;
    this.#encoding = encoding;
    this.hashed = indexed.every(({ facts }) => isHashed(facts));
    this.sounds = collectSounds(indexed, this.hashed, ids);
    this.levels = [...new Set(indexed.flatMap(({ source }) => source.level ?? []))];
    this.partial = install.kind !== 'levels' || !indexed.some(({ source }) => source.level === 0 && !source.plugin);
    this.problems = [
      ...unreadable,
      ...indexed.flatMap(({ source, facts }) =>
        facts.problems.map((problem) => ({ file: source.file, level: source.level, ...problem })),
      ),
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

  get soundCards(): SoundCard[] {
    return (this.#soundCards ??= this.sounds.map((sound) => this.card(sound) as SoundCard));
  }

  get cueCards(): CueCard[] {
    return (this.#cueCards ??= this.cues.map((cue) => this.card(cue) as CueCard));
  }

  get gaps(): Gaps {
    return (this.#gaps ??= new Gaps(this.problems));
  }

  get findings(): Promise<Finding[]> {
    return (this.#findings ??= check(this));
  }

  get titledLevels(): Level[] {
    return this.levels.map((level) => ({ level, title: this.dialogue.titleOf(level) }));
  }

  card(item: Item): Card {
    let card = this.#cards.get(item);
    if (!card) this.#cards.set(item, (card = cardOf(item, this)));
    return card;
  }

  /** Works out in short steps what the first search would otherwise do in one long one. */
  async prepare(): Promise<void> {
    for (const part of ['cues', 'links', 'dialogue'] as const) await breathe().then(() => this[part]);
    for (const batch of inBatches([...this.sounds, ...this.cues], 100)) {
      await breathe();
      for (const item of batch) this.card(item);
    }
  }

  /** The sounds among a search's results. */
  soundsOf(found: { id: number }[]): Sound[] {
    return found.map(({ id }) => this.item(id)).filter((item) => item?.kind === 'sound');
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
