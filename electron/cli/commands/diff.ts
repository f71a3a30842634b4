import { CHANGES, type Change } from '../../../shared/diff.ts';
import { count, figure, levelList } from '../../../shared/text.ts';
import { diffInstalls, diffReport, labelOf } from '../../library/library.ts';
import { CSV, reportFormat, type Definition } from '../command.ts';
import { flag, print, printLines, say, table } from '../output.ts';

/** If more items than this move to the same levels, the table sums them up in one line. */
const MOST_MOVES = 20;

export const diffCommand: Definition = {
  name: 'diff',
  operands: ['<install>', '<install>'],
  summary: 'list what the second install adds, removes, changes, re-encodes or moves',
  options: [CSV],
  examples: ['Oni Oni/AE/GameDataFolder', 'Oni MyMod --csv > changes.csv'],
  decodes: true,
  async run(invocation, [pathA, pathB], options) {
    const [a, b] = [await invocation.open(pathA), await invocation.open(pathB)];
    const diff = await diffInstalls(a, b, invocation.job);
    const format = reportFormat(options);
    if (format) print(diffReport(diff, format, { a: a.title, b: b.title }));
    else printLines(table(rowsOf(diff.changes)));
    if (diff.overlay) say('One side is not a whole game, so only what it adds and replaces is listed.');
    const totals = CHANGES.flatMap((type) => {
      const { length } = diff.changes.filter(({ change }) => change === type);
      return length > 0 || type !== 'unreadable' ? `${figure(length)} ${type}` : [];
    });
    (diff.changes.length > 0 ? flag : say)(`${totals.join(', ')}, ${figure(diff.unchanged)} unchanged.`);
  },
};

function rowsOf(changes: Change[]): string[][] {
  const together = Map.groupBy(changes, (one) => (one.change === 'moved' ? `${one.kind} ${one.b?.levels}` : one));
  return [...together.values()].flatMap((same) => {
    const [{ kind, b }] = same;
    if (same.length <= MOST_MOVES)
      return same.map((one) => [one.change, nameOf(one), (one.a ?? one.b)?.levels.join(',') || '-', one.detail]);
    return [['moved', count(same.length, kind), '', `To ${levelList(b?.levels ?? [])}. --json and --csv list each.`]];
  });
}

function nameOf({ kind, name }: Change): string {
  return kind === 'script' ? name : kind === 'subtitle' ? `subtitle ${name}` : labelOf({ kind, name });
}
