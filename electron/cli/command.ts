import { join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_ENCODING, ENCODINGS } from '../../shared/formats/subtitles.ts';
import type { ReportFormat } from '../library/export/report.ts';
import type { Library } from '../library/library.ts';
import { say } from './output.ts';
import type { Session } from './session.ts';

const SAMPLE = join(import.meta.dirname, '../../build/sample');

export interface CommonOptions {
  json?: boolean;
  csv?: boolean;
  encoding?: string;
}

interface Definition<Options> {
  name: string;
  /** The operands, as the help shows them. `[query]` takes all the remaining words. */
  operands: string[];
  summary: string;
  options?: Option[];
  examples: string[];
  more?: string;
  run(session: Session, operands: string[], options: Options & CommonOptions): Promise<void>;
}

export const CSV = new Option('--csv', 'print CSV').conflicts('json');
export const OVERWRITE = new Option('--overwrite', 'replace existing files that differ');

/** Adds a command with what all of them share: `--sample`, `--json`, `--encoding`, examples and a session. */
export function define<Options>(program: Command, definition: Definition<Options>): void {
  const { name, operands, summary, options = [], examples, more = '', run } = definition;
  const command = program
    .command(name)
    .description(summary)
    .usage(`${operands.join(' ')} [options]`);
  for (const option of options) command.addOption(option);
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
      // Loaded here, so that --help and --version don't wait for SQLite.
      const { Session } = await import('./session.ts');
      const session = new Session(values.encoding);
      await run(session, given, values).finally(() => session.close());
    });
}

export function reportFormat({ json, csv }: CommonOptions): ReportFormat | null {
  return json ? 'json' : csv ? 'csv' : null;
}

export function numberBetween(least: number, most: number, whole = true): (text: string) => number {
  return (text) => {
    if ((whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) && Number(text) >= least && Number(text) <= most)
      return Number(text);
    throw new InvalidArgumentError(`It takes a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

/** An unset shell variable would otherwise mean the current folder. */
export function folderPath(text: string): string {
  if (text === '') throw new InvalidArgumentError('It takes a path.');
  return text;
}

export function filePath(text: string): string {
  if (/(^|[/\\])$/.test(text)) throw new InvalidArgumentError("It takes a file's path, such as take.wav.");
  return text;
}

export function checkLevel({ catalog }: Library, level: number): void {
  if (!catalog.levels.includes(level)) {
    throw new Error(`The install has no level ${level}. It has: ${catalog.levels.join(', ') || 'none'}.`);
  }
}

export function noteEncoding({ catalog, encoding }: Library, options: CommonOptions): void {
  if (options.encoding || encoding !== DEFAULT_ENCODING || catalog.dialogue.foreign.length === 0) return;
  say(
    `Some subtitles are not ASCII, and the files don't name their encoding. They were read as Mac Roman; --encoding takes ${Object.keys(ENCODINGS).join(', ')}.`,
  );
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

function encodingName(name: string): string {
  try {
    return new TextDecoder(name.replace(/^mac[-_ ]?roman$/i, DEFAULT_ENCODING)).encoding;
  } catch {
    throw new InvalidArgumentError(`It takes ${Object.keys(ENCODINGS).join(', ')} or another standard label.`);
  }
}
