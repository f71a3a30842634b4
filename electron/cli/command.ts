import { join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { ENCODINGS } from '../../shared/formats/subtitles.ts';
import type { ReportFormat } from '../library/library.ts';
import { Invocation } from './invocation.ts';
import { InvocationWithMod } from './invocation-with-mod.ts';
import { interruptible } from './signals.ts';
import { encodingName, folderPath } from './values.ts';

const SAMPLE = join(import.meta.dirname, '../../build/sample');

export interface CommonOptions {
  json?: boolean;
  csv?: boolean;
  encoding?: string;
  with?: string;
}

export interface Definition<Options = unknown> {
  name: string;
  /** The operands, as the help shows them. `[query]` takes all the remaining words. */
  operands: string[];
  summary: string;
  options?: Option[];
  examples: string[];
  more?: string;
  /** The command always needs the workers. */
  decodes?: boolean;
  /** The command works on the game without a mod, and so takes no `--with`. */
  plain?: boolean;
  run(invocation: Invocation, operands: string[], options: Options & CommonOptions): Promise<void>;
}

export const CSV = new Option('--csv', 'print CSV').conflicts('json');
export const OVERWRITE = new Option('--overwrite', 'replace existing files that differ');

/** Adds a command with what all of them share: `--sample`, `--with`, `--json`, `--encoding`, examples and an invocation. */
export function addCommand<Options>(program: Command, definition: Definition<Options>): void {
  const { name, operands, summary, options = [], examples, more = '', run } = definition;
  const command = program
    .command(name)
    .description(summary)
    .usage(`${operands.join(' ')} [options]`);
  for (const option of options) command.addOption(option);
  const installs = operands.filter((operand) => operand === '<install>').length;
  const which = installs > 1 ? 'the second install' : 'the install';
  if (!definition.plain) command.option('--with <mod>', `lay a project or a package over ${which}`, onlyMod);
  command
    .option('--json', 'print JSON')
    .option('--encoding <name>', `of the subtitles: ${Object.keys(ENCODINGS).join(', ')}`, encodingName)
    .addHelpText(
      'after',
      `${more}\nExamples:\n${examples.map((example) => `  oni-sounds ${name} ${example}`).join('\n')}`,
    )
    // `--sample` stands in an operand's place, and a query may hold `-word`.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (values: Options & CommonOptions) => {
      const given = checkedOperands(command, operands);
      await interruptible((signal) => {
        const invocation =
          values.with === undefined
            ? new Invocation(signal, values.encoding)
            : new InvocationWithMod(signal, values.encoding, values.with, installs);
        // Starting a thread takes longer than opening an install, so we do both at the same time.
        if (definition.decodes) void invocation.pool.wake();
        return run(invocation, given, values).finally(() => invocation.close());
      });
    });
}

export function reportFormat({ json, csv }: CommonOptions): ReportFormat | null {
  return json ? 'json' : csv ? 'csv' : null;
}

function onlyMod(path: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Only one mod can be laid over an install.');
  return folderPath(path);
}

function checkedOperands(command: Command, expected: string[]): string[] {
  const words = command.args.filter((word) => word !== '--');
  const unknown = words.find((word) => /^--./.test(word) && word !== '--sample');
  if (unknown) command.error(`error: unknown option '${unknown}'`);
  // With one install, --sample may stand anywhere.
  if (expected[1] !== '<install>') words.sort((a, b) => Number(b === '--sample') - Number(a === '--sample'));
  const given = words.map((word) => (word === '--sample' ? SAMPLE : word));
  const required = expected.filter((operand) => operand.startsWith('<'));
  if (given.length < required.length) command.error(`error: missing ${required[given.length]}`);
  if (expected.at(-1) === '[query]') return [...given.splice(0, required.length), given.join(' ')];
  if (given.length > expected.length) command.error(`error: unexpected '${given[expected.length]}'`);
  return given;
}
