import { LIMITS } from '../../limits.ts';
import { checkLimit } from '../byte-source.ts';
import { RESULT, type Assignment, type Statement, type Value } from './parse.ts';
import { GLOBAL, isLocal, type FileScope, type Scoped, type ScriptSet } from './script-set.ts';

/** A name that can reach a command. `site` is the statement of the scene that causes the command to run. */
export interface Arrival {
  name: string;
  site: Scoped<Statement>;
}

/**
 * A value at the place where it is read. `folder` is the folder of the loaded level, if the trace has shown which that
 * is.
 */
interface Step {
  value: Value | undefined;
  within: FileScope;
  at: number;
  folder: string;
  site: Scoped<Statement>;
}

/** Follows values backwards, through variables, parameters and results, to the names that were written. */
export class Tracer {
  readonly #scriptSet: ScriptSet;
  /** The steps taken for each script's commands. */
  readonly #steps = new Map<string, number>();

  constructor(scriptSet: ScriptSet) {
    this.#scriptSet = scriptSet;
  }

  /** Throws `Damage` once the commands of the site's script have taken too many steps. */
  trace(site: Scoped<Statement>, argument: number): Arrival[] {
    const { within, at, values } = site;
    const arrivals: Arrival[] = [];
    const seen = new Map<Statement, Set<Value>>();
    const steps: Step[] = [{ value: values[argument], within, at, folder: within.folder, site }];
    const spend = (count: number): void => {
      this.#steps.set(within.file, (this.#steps.get(within.file) ?? 0) + count);
      checkLimit('the number of steps to follow its variables', this.#steps.get(within.file) ?? 0, LIMITS.scriptSteps);
    };
    // The list grows while it is walked.
    for (const step of steps) {
      const known = seen.getOrInsertComputed(step.site, () => new Set());
      if (!step.value || known.has(step.value)) continue;
      known.add(step.value);
      const before = this.#before(step, step.value, spend);
      if (!before) arrivals.push({ name: step.value.text, site: step.site });
      else spend(before.length);
      for (const earlier of before ?? []) steps.push(earlier);
    }
    return arrivals;
  }

  /** Where the value may come from; null if it is a name as it stands. */
  #before(step: Step, { text, form }: Value, spend: (count: number) => void): Step[] | null {
    const { assigned, outer, callers } = this.#scriptSet;
    const { within, at, folder, site } = step;
    const { scope } = within;
    const variable = text.toLowerCase();
    const from = (source: Scoped<{ at: number }>, value: Value | undefined, to = site): Step => {
      return {
        value,
        within: source.within,
        at: source.at,
        folder: folder === GLOBAL ? source.within.folder : folder,
        site: to,
      };
    };
    const given = (assignment: Scoped<Assignment>): Step => from(assignment, assignment.value);

    if (form === 'quoted') return null;
    if (form === 'result') return Array.from(assigned.from(folder, variable + RESULT), given);
    const local = isLocal(scope, variable);
    if (!local && outer.from(folder, variable).next().done) return null;

    spend(scope.assignments.length + scope.parameters.length);
    const own = scope.assignments.filter((one) => one.name === variable && one.at < at);
    const certain = own.findLastIndex(({ until }) => at < until);
    const steps = own.slice(Math.max(certain, 0)).map((assignment) => given({ ...assignment, within }));
    if (!local) {
      const called = certain < 0 ? null : this.#calledBetween(step, own[certain].at, spend);
      const others = [...assigned.from(folder, variable)];
      spend(others.length);
      return [...steps, ...others.filter((one) => called?.has(one.within) ?? true).map(given)];
    }
    const parameter = scope.parameters.indexOf(variable);
    if (certain >= 0 || parameter < 0) return steps;
    // A function that only plays the name that it is given is not a scene. The line belongs to its caller.
    const passed = Array.from(callers.from(folder, scope.name?.toLowerCase() ?? ''), (caller) =>
      from(caller, caller.values[parameter], site.within === within ? caller : site),
    );
    return [...steps, ...passed];
  }

  /** The functions that can run after `start` and before the step, and so change an outer variable. */
  #calledBetween({ within, at, folder }: Step, start: number, spend: (count: number) => void): Set<FileScope> {
    const called = new Set<FileScope>();
    const enter = ({ scope }: FileScope, counts: (statement: Statement) => boolean): void => {
      spend(scope.statements.length);
      for (const { name } of scope.statements.filter(counts)) {
        for (const callee of this.#scriptSet.functions.from(folder, name)) {
          spend(1);
          called.add(callee.within);
        }
      }
    };
    enter(within, (statement) => statement.at > start && statement.at < at);
    for (const callee of called) enter(callee, () => true);
    return called;
  }
}
