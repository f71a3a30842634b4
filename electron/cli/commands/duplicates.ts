import { InvalidArgumentError, Option } from 'commander';
import type { SoundRow } from '../../../shared/model.ts';
import { levelPairQueries } from '../../../shared/query/level-pair.ts';
import { byteSize, count } from '../../../shared/text.ts';
import {
  findDuplicates,
  findNearDuplicates,
  listsReport,
  soundsMatching,
  toJson,
  type Duplicates,
  type OpenInstall,
  type ReportFormat,
} from '../../library/library.ts';
import { CSV, reportFormat, type Definition } from '../command.ts';
import { print, printLines, table } from '../output.ts';
import { soundCells } from '../rows.ts';
import { checkLevel } from '../values.ts';

export const duplicatesCommand: Definition<{ levels?: number[]; near?: boolean }> = {
  name: 'duplicates',
  operands: ['<install>'],
  summary: 'list repeated sounds, variants and shared audio, or compare levels',
  options: [
    new Option('--levels <A,B>', 'compare two levels; with one, list what only it holds').argParser(levelNumbers),
    new Option('--near', 'list sounds that hold one recording in different audio').conflicts('levels'),
    CSV,
  ],
  examples: ['--sample', '--sample --near', '--sample --levels 1,19', '--sample --levels 2 --csv'],
  async run(invocation, [path], options) {
    const install = await invocation.open(path);
    for (const level of options.levels ?? []) checkLevel(install.overview.levels, level);
    if (options.levels) await compareLevels(install, options.levels, reportFormat(options));
    else if (options.near) listNear(await findNearDuplicates(install, invocation.job), reportFormat(options));
    else listDuplicates(await install.read(findDuplicates), reportFormat(options));
  },
};

function listDuplicates(duplicates: Duplicates, format: ReportFormat | null): void {
  const { repeated, variants, aliases } = duplicates;
  if (format === 'csv')
    return print(listsReport({ repeated, variants: variants.flat(), aliases: aliases.flat() }, format));
  if (format === 'json') return print(toJson(duplicates));
  const withCost = (sound: (typeof repeated)[number]): string[] => [
    ...soundCells(sound),
    count(sound.copies, 'copy', 'copies'),
    byteSize(sound.repeatedBytes),
  ];
  const withHash = (sound: SoundRow): string[] => [...soundCells(sound), sound.hash.slice(0, 8)];
  printLines([
    `Stored more than once: ${count(repeated.length, 'sound')}, whose repeats cost ${byteSize(duplicates.repeatedBytes)}`,
    ...table(repeated.map(withCost), '  '),
    `One name, different audio: ${count(variants.length, 'name')}`,
    ...table(variants.flat().map(withHash), '  '),
    `One audio, several names: ${count(aliases.length, 'set')}`,
    ...table(aliases.flat().map(withHash), '  '),
  ]);
}

function listNear(near: SoundRow[][], format: ReportFormat | null): void {
  if (format === 'json') return print(toJson({ near }));
  if (format) return print(listsReport(Object.fromEntries(near.map((set, i) => [`near ${i + 1}`, set])), format));
  const rows = near.flatMap((set, i) => set.map((sound, place) => [place > 0 ? '' : `${i + 1}`, ...soundCells(sound)]));
  printLines([`One recording, different audio: ${count(near.length, 'set')}`, ...table(rows, '  ')]);
}

async function compareLevels(install: OpenInstall, [a, b = a]: number[], format: ReportFormat | null): Promise<void> {
  const queries = a === b ? { only: `only:${a}` } : levelPairQueries(a, b);
  const lists = await install.read((db) =>
    Object.entries(queries).map(([list, query]) => [list, soundsMatching(db, { queries: [query] })] as const),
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
