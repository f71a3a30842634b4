import { ascending } from '../../text.ts';
import { Damage } from '../damage.ts';
import type { TargetKind } from '../uses/use.ts';
import { SOUND_COMMANDS } from './commands.ts';
import { parseScript } from './parse.ts';
import { ScriptSet } from './script-set.ts';
import { Tracer } from './trace.ts';

/** One cue that one statement names, directly or through variables and parameters. */
export interface ScriptCall {
  file: string;
  /** The function that it stands in; null outside any. */
  scene: string | null;
  line: number;
  /** The statement's lines as they are written. */
  quote: string;
  /** The game's command that the name reaches, in lower case. */
  command: string;
  kind: TargetKind;
  target: string;
}

/** The calls of all an install's scripts, in the order of `texts` and of their statements. Paths use `/`. */
export function readCalls(texts: { file: string; text: string }[]): {
  calls: ScriptCall[];
  problems: { file: string; cause: string }[];
} {
  const scriptSet = new ScriptSet(texts.map(({ file, text }) => ({ file, script: parseScript(text) })));
  const tracer = new Tracer(scriptSet);
  const found = new Map(texts.map(({ file }) => [file, new Map<string, { at: number; call: ScriptCall }>()]));
  const causes = new Map<string, string>();

  for (const within of scriptSet.scopes) {
    for (const statement of within.scope.statements) {
      const { name: command } = statement;
      const known = SOUND_COMMANDS.get(command);
      if (!known) continue;
      try {
        for (const { name: target, site } of tracer.trace({ ...statement, within }, known.argument)) {
          if (!target || (command === 'sound_dialog_play_block' && target.toLowerCase() === 'pause')) continue;
          const { file, scope, script } = site.within;
          const where = { file, scene: scope.name, line: site.line, quote: script.quote(site) };
          const call = { ...where, command, kind: known.kind, target };
          found.get(file)?.set(`${site.at} ${command} ${target.toLowerCase()}`, { at: site.at, call });
        }
      } catch (error) {
        if (!(error instanceof Damage)) throw error;
        if (!causes.has(within.file)) causes.set(within.file, error.message);
      }
    }
  }
  return {
    calls: [...found.values()].flatMap((calls) =>
      [...calls.values()].sort((a, b) => ascending(a.at, b.at)).map(({ call }) => call),
    ),
    problems: Array.from(causes, ([file, cause]) => ({ file, cause })),
  };
}
