import { dirname } from 'node:path';
import { engineKey, type CueFields, type CueKind, type GroupFields } from '../../../shared/formats/cues.ts';
import type { CallInfo } from '../../../shared/model.ts';
import type { Part } from '../../../shared/playback/score.ts';
import { fold } from '../../../shared/text.ts';
import type { Catalog } from './catalog.ts';
import { listIn, type Cue, type Item, type Sound } from './items.ts';

type Call = CallInfo & { kind: CueKind; cues: Cue[] };

export type Group = Cue<GroupFields>;

const AMBIENT_PARTS = ['in', 'base1', 'base2', 'detail', 'out'] as const;

/** The groups that an ambient or an impulse names. An empty name is no link. */
export function partsOf(fields: CueFields): { part: Part; name: string }[] {
  if (fields.kind === 'group') return [];
  if (fields.kind === 'impulse') return fields.group ? [{ part: 'main', name: fields.group }] : [];
  return AMBIENT_PARTS.filter((part) => fields[part]).map((part) => ({ part, name: fields[part] }));
}

/** The names that a cue plays: a group's sounds, or the groups of an ambient or an impulse. */
export function playsOf({ fields }: Cue): string[] {
  const names =
    fields.kind === 'group' ? fields.permutations.map(({ sound }) => sound) : partsOf(fields).map(({ name }) => name);
  return [...new Set(names)].filter(Boolean);
}

/** The namesake that the game would use in a level: level 0's wins. With no level, any will do. */
export function inLevel<T extends Item>(namesakes: T[], level: number | null): T | undefined {
  return (
    namesakes.find(({ levels }) => levels[0] === 0) ??
    namesakes.find(({ levels }) => level === null || levels.includes(level)) ??
    namesakes.find(({ levels }) => levels.length === 0)
  );
}

/** Who names whom, both ways. Links go by name, so each leads to every variant. */
export class Links {
  readonly #catalog: Catalog;
  readonly #cues = {
    group: new Map<string, Cue[]>(),
    ambient: new Map<string, Cue[]>(),
    impulse: new Map<string, Cue[]>(),
  };
  readonly #targets = new Map<Cue, Item[]>();
  readonly #users = new Map<Item, Cue[]>();
  readonly #playableIn = new Map<Cue, number[]>();
  #soundsByFolded?: Map<string, Sound[]>;
  #cuesByFolded?: Map<string, Cue[]>;
  #calls?: Call[];
  #callers?: Map<Cue, CallInfo[]>;

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
    for (const cue of catalog.cues) listIn(this.#cues[cue.kind], engineKey(cue.name)).push(cue);
    for (const cue of catalog.cues) {
      this.#targets.set(cue, this.#follow(cue));
      for (const item of this.targetsOf(cue)) {
        const users = listIn(this.#users, item);
        if (users.at(-1) !== cue) users.push(cue);
      }
    }
  }

  /** The engine matches a cue's name with case. */
  cuesNamed(kind: CueKind, name: string): Cue[] {
    return this.#cues[kind].get(name) ?? this.#cues[kind].get(engineKey(name)) ?? [];
  }

  groupsNamed(name: string): Group[] {
    return this.cuesNamed('group', name) as Group[];
  }

  /** As a script finds them. */
  cuesIgnoringCase(kind: CueKind, name: string): Cue[] {
    this.#cuesByFolded ??= Map.groupBy(this.#catalog.cues, (cue) => engineKey(cue.folded));
    return this.#cuesByFolded.get(engineKey(fold(name)))?.filter((cue) => cue.kind === kind) ?? [];
  }

  /** The sounds of exactly this name, or failing that, of this name in another case. */
  soundsNamed(name: string): Sound[] {
    const exact = this.#catalog.named(name);
    if (exact.length > 0) return exact;
    return (this.#soundsByFolded ??= Map.groupBy(this.#catalog.sounds, ({ folded }) => folded)).get(fold(name)) ?? [];
  }

  targetsOf(cue: Cue): Item[] {
    return this.#targets.get(cue) ?? [];
  }

  /** A sound's groups, a group's ambients and impulses, or the impulses that have this one as their alternate. */
  usersOf(item: Item): Cue[] {
    return this.#users.get(item) ?? [];
  }

  /** A group itself, or the groups that a cue plays. */
  groupsOf(cue: Cue): Group[] {
    return (cue.kind === 'group' ? [cue] : this.targetsOf(cue).filter(({ kind }) => kind === 'group')) as Group[];
  }

  /** Every call of every script, with the cues that it names. The scripts of one folder share their variables. */
  get calls(): Call[] {
    if (this.#calls) return this.#calls;
    const { indexed } = this.#catalog;
    const variables = new Set(
      indexed.flatMap(({ source, facts }) => facts.variables.map(({ name }) => `${dirname(source.file)}/${name}`)),
    );
    return (this.#calls = indexed.flatMap(({ source: { file }, facts }) =>
      facts.calls
        .map((call) => ({ file, ...call, cues: this.cuesIgnoringCase(call.kind, call.target) }))
        .filter(({ target, cues }) => cues.length > 0 || !variables.has(`${dirname(file)}/${target}`)),
    ));
  }

  callsOf(cue: Cue): CallInfo[] {
    if (!this.#callers) {
      this.#callers = new Map();
      for (const { cues, file, line, command, target } of this.calls) {
        for (const named of cues) listIn(this.#callers, named).push({ file, line, command, target });
      }
    }
    return this.#callers.get(cue) ?? [];
  }

  /** The levels in which the cue and all its sounds are present. */
  playableIn(cue: Cue): number[] {
    let levels = this.#playableIn.get(cue);
    if (!levels) {
      const { fields } = cue;
      const needs: Item[][] =
        fields.kind === 'group'
          ? fields.permutations.filter(({ sound }) => sound).map(({ sound }) => this.soundsNamed(sound))
          : partsOf(fields).map(({ name }) => this.groupsNamed(name));
      levels = this.#presentIn(cue);
      for (const need of needs) levels = this.#inBoth(levels, this.#wholeIn(need));
      this.#playableIn.set(cue, levels);
    }
    return levels;
  }

  #follow({ fields }: Cue): Item[] {
    if (fields.kind === 'group') return fields.permutations.flatMap(({ sound }) => this.soundsNamed(sound));
    const groups = partsOf(fields).flatMap(({ name }) => this.cuesNamed('group', name));
    return fields.kind === 'impulse' && fields.alternate
      ? [...groups, ...this.cuesNamed('impulse', fields.alternate)]
      : groups;
  }

  /** The levels in which the namesake that the game would use there lacks nothing. */
  #wholeIn(namesakes: Item[]): number[] {
    const [first] = namesakes;
    if (namesakes.length === 1) return first.kind === 'sound' ? this.#presentIn(first) : this.playableIn(first);
    return this.#catalog.levels.filter((level) => {
      const used = inLevel(namesakes, level);
      return used && this.#wholeIn([used]).includes(level);
    });
  }

  /** Level 0, or having no level, puts an item everywhere. */
  #presentIn({ levels }: Item): number[] {
    return levels[0] ? levels : this.#catalog.levels;
  }

  #inBoth(a: number[], b: number[]): number[] {
    const all = this.#catalog.levels;
    return a === all ? b : b === all ? a : a.filter((level) => b.includes(level));
  }
}
