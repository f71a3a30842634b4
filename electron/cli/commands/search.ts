import { parseQuery } from '../../../shared/query/parse.ts';
import { marker } from '../../../shared/query/pattern.ts';
import { SYNTAX } from '../../../shared/query/syntax.ts';
import { toJson } from '../../library/library.ts';
import type { Definition } from '../command.ts';
import { rowsMatching } from '../lookup.ts';
import { print, printLines, say, table } from '../output.ts';
import { rowTable } from '../rows.ts';

export const searchCommand: Definition = {
  name: 'search',
  operands: ['<install>', '[query]'],
  summary: 'list the sounds or cues that match a query',
  more: `\nQueries:\n${table(SYNTAX, '  ')
    .map((line) => line.trimEnd())
    .join('\n')}\n`,
  examples: ['--sample door -close', `--sample 'text:"the door" level:1' --json`, '--sample kind:ambient'],
  async run(invocation, [path, query], options) {
    const install = await invocation.open(path);
    const rows = await rowsMatching(install, query, invocation.job, true);
    invocation.noteEncoding(install);
    if (options.json) return print(toJson(rows));
    const split = marker(parseQuery(query), 'text');
    const marked = (text: string): string => split(text).reduce((line, part, i) => line + (i % 2 ? `[${part}]` : part));
    printLines(rowTable(rows, marked));
    if (rows.length === 0) say('Nothing matches.');
  },
};
