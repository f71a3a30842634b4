import type { Command } from 'commander';
import type { CueRow, SoundRow } from '../../../shared/model.ts';
import { parseQuery } from '../../../shared/query/parse.ts';
import { marker } from '../../../shared/query/pattern.ts';
import { SYNTAX } from '../../../shared/query/syntax.ts';
import { rowOf } from '../../library/catalog/rows.ts';
import { toJson } from '../../library/export/report.ts';
import { define, noteEncoding } from '../command.ts';
import { itemsMatching } from '../lookup.ts';
import { print, printLines, say, table } from '../output.ts';
import { rowTable } from '../rows.ts';

export function addSearch(program: Command): void {
  define(program, {
    name: 'search',
    operands: ['<install>', '[query]'],
    summary: 'list the sounds or cues that match a query',
    more: `\nQueries:\n${table(SYNTAX, '  ')
      .map((line) => line.trimEnd())
      .join('\n')}\n`,
    examples: ['--sample door -close', `--sample 'text:"the door" level:1' --json`, '--sample kind:ambient'],
    async run(session, [path, query], options) {
      const library = await session.open(path);
      const rows = itemsMatching(library, query).map((item) => rowOf(item, library) as SoundRow | CueRow);
      noteEncoding(library, options);
      if (options.json) return print(toJson(rows));
      const split = marker(parseQuery(query), 'text');
      printLines(
        rowTable(rows, (text) =>
          split(text)
            .map((part, i) => (i % 2 ? `[${part}]` : part))
            .join(''),
        ),
      );
      if (rows.length === 0) say('Nothing matches.');
    },
  });
}
