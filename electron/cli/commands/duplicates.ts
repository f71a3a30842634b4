import { InvalidArgumentError, Option, type Command } from 'commander';
import type { SoundRow } from '../../../shared/model.ts';
import { levelPairQueries } from '../../../shared/query/level-pair.ts';
import { byteSize, count } from '../../../shared/text.ts';
import { findDuplicates, repeatedBytes } from '../../library/catalog/duplicates.ts';
import type { Sound } from '../../library/catalog/items.ts';
import { soundRow } from '../../library/catalog/rows.ts';
import { listsReport, toJson, type ReportFormat } from '../../library/export/report.ts';
import type { Library } from '../../library/library.ts';
import { checkLevel, CSV, define, reportFormat } from '../command.ts';
import { itemsMatching } from '../lookup.ts';
import { print, printLines, table } from '../output.ts';
import { soundCells } from '../rows.ts';

export function addDuplicates(program: Command): void {
  define<{ levels?: number[] }>(program, {
    name: 'duplicates',
    operands: ['<install>'],
    summary: 'list repeated sounds, variants and shared audio, or compare levels',
    options: [
      new Option('--levels <A,B>', 'compare two levels; with one, list what only it holds').argParser(levelNumbers),
      CSV,
    ],
    examples: ['--sample', '--sample --levels 1,19', '--sample --levels 2 --csv'],
    async run(session, [path], options) {
      const library = await session.open(path);
      if (options.levels) compareLevels(library, options.levels, reportFormat(options));
      else listDuplicates(library, reportFormat(options));
    },
  });
}

function listDuplicates(library: Library, format: ReportFormat | null): void {
  const { repeated, variants, aliases } = findDuplicates(library.catalog);
  const rows = (sounds: Sound[]): SoundRow[] => sounds.map((sound) => soundRow(sound, library));
  const bytes = repeated.reduce((sum, sound) => sum + repeatedBytes(sound), 0);
  if (format === 'csv') {
    return print(
      listsReport({ repeated: rows(repeated), variants: rows(variants.flat()), aliases: rows(aliases.flat()) }, format),
    );
  }
  if (format === 'json') {
    const costs = repeated.map((sound) => ({ ...soundRow(sound, library), repeatedBytes: repeatedBytes(sound) }));
    return print(
      toJson({ repeatedBytes: bytes, repeated: costs, variants: variants.map(rows), aliases: aliases.map(rows) }),
    );
  }
  const costs = (sound: Sound): string[] => [
    count(sound.copies.length, 'copy', 'copies'),
    byteSize(repeatedBytes(sound)),
  ];
  const byAudio = (sets: Sound[][]): string[][] =>
    sets.flat().map((sound) => [...soundCells(sound), String(sound.hash).slice(0, 8)]);
  printLines([
    `Stored more than once: ${count(repeated.length, 'sound')}, whose repeats cost ${byteSize(bytes)}`,
    ...table(
      repeated.map((sound) => [...soundCells(sound), ...costs(sound)]),
      '  ',
    ),
    `One name, different audio: ${count(variants.length, 'name')}`,
    ...table(byAudio(variants), '  '),
    `One audio, several names: ${count(aliases.length, 'set')}`,
    ...table(byAudio(aliases), '  '),
  ]);
}

function compareLevels(library: Library, levels: number[], format: ReportFormat | null): void {
  for (const level of levels) checkLevel(library, level);
  const [a, b] = levels;
  const queries = b === undefined || a === b ? { only: `only:${a}` } : levelPairQueries(a, b);
  const lists = Object.entries(queries).map(
    ([list, query]) => [list, itemsMatching(library, query) as Sound[]] as const,
  );
  if (format) {
    const rows = lists.map(([list, sounds]) => [list, sounds.map((sound) => soundRow(sound, library))]);
    return print(listsReport(Object.fromEntries(rows), format));
  }
  const titles: Record<string, string> = {
    only: `In level ${a} and nowhere else`,
    onlyA: `Only in level ${a}`,
    onlyB: `Only in level ${b}`,
    identical: 'Identical in both',
    different: 'Same name, different audio',
  };
  printLines(
    lists.flatMap(([list, sounds]) => [
      `${titles[list]}: ${count(sounds.length, 'sound')}`,
      ...table(sounds.map(soundCells), '  '),
    ]),
  );
}

function levelNumbers(text: string): number[] {
  if (/^\d+(, ?\d+)?$/.test(text)) return text.split(',').map(Number);
  throw new InvalidArgumentError('It takes one level or two, such as 1,19.');
}
