import { RESULT, type Assignment, type Scope, type Script, type Statement } from './parse.ts';

export interface ScriptFile {
  file: string;
  script: Script;
}

/** A scope, with the script that holds it. */
export interface Place extends ScriptFile {
  folder: string;
  scope: Scope;
}

export type Placed<T> = T & { place: Place };

/** The scripts in this folder load with every level. */
export const GLOBAL = 'global';

/** The scripts of one folder load together, and share their functions and outer variables. */
export function folderOf(file: string): string {
  return file.toLowerCase().split('/').at(-2) ?? '';
}

/**
 * Finds functions or variables by name. A level's folder sees its own and the global ones. The global folder sees those
 * of every level.
 */
class Names<T extends { place: Place }> {
  readonly #byName = new Map<string, Map<string, T[]>>();

  add(name: string, thing: T): void {
    const byFolder = this.#byName.get(name) ?? new Map<string, T[]>();
    const things = byFolder.get(thing.place.folder) ?? [];
    things.push(thing);
    this.#byName.set(name, byFolder.set(thing.place.folder, things));
  }

  has(name: string): boolean {
    return this.#byName.has(name);
  }

  *from(folder: string, name: string): Generator<T> {
    const byFolder = this.#byName.get(name);
    for (const seen of folder === GLOBAL ? (byFolder?.keys() ?? []) : [GLOBAL, folder]) {
      yield* byFolder?.get(seen) ?? [];
    }
  }
}

/** All of an install's scripts, indexed by the names that join them. */
export class Program {
  readonly places: Place[];
  readonly functions = new Names<{ place: Place }>();
  readonly callers = new Names<Placed<Statement>>();
  /** The string variables that are declared outside any function. */
  readonly outer = new Names<{ place: Place }>();
  /** What is assigned to those variables anywhere, and under `name()`, what a function returns. */
  readonly assigned = new Names<Placed<Assignment>>();

  constructor(scripts: ScriptFile[]) {
    this.places = scripts.flatMap(({ file, script }) =>
      script.scopes.map((scope) => ({ file, script, scope, folder: folderOf(file) })),
    );
    for (const place of this.places) {
      const { name, strings } = place.scope;
      if (name !== null) this.functions.add(name.toLowerCase(), { place });
      else for (const variable of strings) this.outer.add(variable, { place });
    }
    for (const place of this.places) {
      const { scope } = place;
      for (const statement of scope.statements) {
        if (this.functions.has(statement.name)) this.callers.add(statement.name, { ...statement, place });
      }
      for (const assignment of scope.assignments) {
        const { name } = assignment;
        if (name === RESULT) this.assigned.add(scope.name?.toLowerCase() + RESULT, { ...assignment, place });
        else if (this.outer.has(name) && !isLocal(scope, name)) this.assigned.add(name, { ...assignment, place });
      }
    }
  }
}

export function isLocal(scope: Scope, variable: string): boolean {
  return scope.name !== null && scope.strings.has(variable);
}
