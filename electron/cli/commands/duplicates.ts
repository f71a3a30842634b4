import { InvalidArgumentError, Option } from 'commander';
import type { SoundRow } from '../../../shared/model.ts';
import { levelPairQueries } from '../../../shared/query/level-pair.ts';
import { byteSize, count } from '../../../shared/text.ts';
import type { SoundCard } from '../../library/catalog/cards.ts';
import { findDuplicates, repeatedBytes, type Duplicates } from '../../library/catalog/duplicates.ts';
import { rowOf } from '../../library/catalog/rows.ts';
import type { Scope } from '../../library/catalog/search.ts';
import { listsReport, toJson, type ReportFormat } from '../../library/export/report.ts';
import { CSV, reportFormat, type Definition } from '../command.ts';
import { cardsMatching, scopeFor } from '../lookup.ts';
import { print, printLines, table } from '../output.ts';
import { soundCells } from '../rows.ts';
import { checkLevel } from '../values.ts';

type Rows = (sounds: SoundCard[]) => SoundRow[];

export const duplicatesCommand: Definition<{ levels?: number[] }> = {
  name: 'duplicates',
  operands: ['<install>'],
  summary: 'list repeated sounds, variants and shared audio, or compare levels',
  options: [
    new Option('--levels <A,B>', 'compare two levels; with one, list what only it holds').argParser(levelNumbers),
    CSV,
  ],
  examples: ['--sample', '--sample --levels 1,19', '--sample --levels 2 --csv'],
  async run(session, [path], options) {
    const install = await session.consult(path);
    const scope = await scopeFor(install);
    const rows: Rows = (sounds) => sounds.map((sound) => rowOf(sound, install.library));
    for (const level of options.levels ?? []) checkLevel(install.overview.levels, level);
    if (options.levels) compareLevels(scope, options.levels, rows, reportFormat(options));
    else listDuplicates(findDuplicates(scope.catalog.soundCards), rows, reportFormat(options));
  },
};

function listDuplicates(duplicates: Duplicates, rows: Rows, format: ReportFormat | null): void {
  const { repeated, variants, aliases } = duplicates;
  if (format === 'csv') {
    const lists = { repeated: rows(repeated), variants: rows(variants.flat()), aliases: rows(aliases.flat()) };
    return print(listsReport(lists, format));
  }
  if (format === 'json') {
    const costs = rows(repeated).map((row) => ({ ...row, repeatedBytes: repeatedBytes(row) }));
    return print(toJson({ ...duplicates, repeated: costs, variants: variants.map(rows), aliases: aliases.map(rows) }));
  }
  const withCost = (sound: SoundCard): string[] => [
    ...soundCells(sound),
    count(sound.copies, 'copy', 'copies'),
    byteSize(repeatedBytes(sound)),
  ];
  const withHash = (sound: SoundCard): string[] => [...soundCells(sound), String(sound.hash).slice(0, 8)];
  printLines([
    `Stored more than once: ${count(repeated.length, 'sound')}, whose repeats cost ${byteSize(duplicates.repeatedBytes)}`,
    ...table(repeated.map(withCost), '  '),
    `One name, different audio: ${count(variants.length, 'name')}`,
    ...table(variants.flat().map(withHash), '  '),
    `One audio, several names: ${count(aliases.length, 'set')}`,
    ...table(aliases.flat().map(withHash), '  '),
  ]);
}

function compareLevels(scope: Scope, [a, b = a]: number[], rows: Rows, format: ReportFormat | null): void {
  const queries = a === b ? { only: `only:${a}` } : levelPairQueries(a, b);
  const lists = Object.entries(queries).map(
    ([list, query]) => [list, rows(cardsMatching(scope, query) as SoundCard[])] as const,
  );
  if (format) return print(listsReport(Object.fromEntries(lists), format));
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
