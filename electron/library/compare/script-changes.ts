import type { Change } from '../../../shared/diff.ts';
import { count, fold } from '../../../shared/text.ts';
import { textChange } from './changes.ts';
import type { Inventory, ListedScript } from './inventory.ts';

/** The detail names this many calls, and the fields name all. */
const MOST_NAMED = 3;

/** One change for each script whose sound calls differ. A call that has only moved to another line is the same. */
export function scriptChanges(a: Inventory, b: Inventory): Change[] {
  const compared = a.partial === b.partial ? [a, b] : [a.partial ? a : b];
  return [...new Set(compared.flatMap(({ scripts }) => [...scripts.keys()]))].flatMap((key): Change[] => {
    const sides = [a.scripts.get(key), b.scripts.get(key)];
    const [before, after] = sides.map((script) => script?.calls ?? []);
    if (before.length === after.length && before.every(({ call }, i) => fold(call) === fold(after[i].call))) return [];
    const hidden = sides.some((script) => script?.damaged);
    const differences = callsThatDiffer(before, after);
    const fields = differences.map(({ call, lines }) => ({
      field: call,
      a: lineList(lines[0]),
      b: lineList(lines[1]),
    }));
    const named = differences.map(({ call, lines }) => `${lines[1].length > lines[0].length ? '+' : '−'} ${call}`);
    const rest = named.length > MOST_NAMED ? [`and ${count(named.length - MOST_NAMED, 'other call')}`] : [];
    const detail = [...named.slice(0, MOST_NAMED), ...rest].join('; ') || 'Its sound calls are in another order.';
    const { file } = (sides[1] ?? sides[0]) as ListedScript;
    return [{ ...textChange('script', file, sides, hidden, detail), fields: hidden ? [] : fields }];
  });
}

/** The calls that one side makes more often than the other, with their lines on each side. */
function callsThatDiffer(...sides: ListedScript['calls'][]): { call: string; lines: number[][] }[] {
  const found = new Map<string, { call: string; lines: number[][] }>();
  sides.forEach((calls, side) => {
    for (const { call, line } of calls) {
      if (!found.has(fold(call))) found.set(fold(call), { call, lines: [[], []] });
      found.get(fold(call))?.lines[side].push(line);
    }
  });
  return [...found.values()].filter(({ lines }) => lines[0].length !== lines[1].length);
}

function lineList(lines: number[]): string | null {
  return lines.length === 0 ? null : `${lines.length === 1 ? 'line' : 'lines'} ${lines.join(', ')}`;
}
