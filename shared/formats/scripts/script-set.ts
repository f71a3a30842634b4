import { RESULT, type Assignment, type Scope, type Script, type Statement } from './parse.ts';

export interface ScriptFile {
  file: string;
  script: Script;
}

/** A scope, with the script that holds it. */
export interface FileScope extends ScriptFile {
  folder: string;
  scope: Scope;
}

export type Scoped<T> = T & { within: FileScope };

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
class Names<T extends { within: FileScope }> {
  readonly #byName = new Map<string, Map<string, T[]>>();

  add(name: string, thing: T): void {
    const byFolder = this.#byName.getOrInsertComputed(name, () => new Map());
    byFolder.getOrInsert(thing.within.folder, []).push(thing);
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
export class ScriptSet {
  readonly scopes: FileScope[];
  readonly functions = new Names<{ within: FileScope }>();
  readonly callers = new Names<Scoped<Statement>>();
  /** The string variables that are declared outside any function. */
  readonly outer = new Names<{ within: FileScope }>();
  /** What is assigned to those variables anywhere, and under `name()`, what a function returns. */
  readonly assigned = new Names<Scoped<Assignment>>();

  constructor(scripts: ScriptFile[]) {
    this.scopes = scripts.flatMap(({ file, script }) =>
      script.scopes.map((scope) => ({ file, script, scope, folder: folderOf(file) })),
    );
    for (const within of this.scopes) {
      const { name, strings } = within.scope;
      if (name !== null) this.functions.add(name.toLowerCase(), { within });
      else for (const variable of strings) this.outer.add(variable, { within });
    }
    for (const within of this.scopes) {
      const { scope } = within;
      for (const statement of scope.statements) {
        if (this.functions.has(statement.name)) this.callers.add(statement.name, { ...statement, within });
      }
      for (const assignment of scope.assignments) {
        const { name } = assignment;
        if (name === RESULT) this.assigned.add(scope.name?.toLowerCase() + RESULT, { ...assignment, within });
        else if (this.outer.has(name) && !isLocal(scope, name)) this.assigned.add(name, { ...assignment, within });
      }
    }
  }
}

export function isLocal(scope: Scope, variable: string): boolean {
  return scope.name !== null && scope.strings.has(variable);
}
