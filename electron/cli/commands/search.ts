import { parseQuery } from '../../../shared/query/parse.ts';
import { marker } from '../../../shared/query/pattern.ts';
import { SYNTAX } from '../../../shared/query/syntax.ts';
import { rowOf } from '../../library/catalog/rows.ts';
import { toJson } from '../../library/export/report.ts';
import type { Definition } from '../command.ts';
import { cardsMatching, scopeFor } from '../lookup.ts';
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
  async run(session, [path, query], options) {
    const install = await session.consult(path);
    const cards = cardsMatching(await scopeFor(install, query), query, true);
    session.noteEncoding();
    if (options.json) return print(toJson(cards.map((card) => rowOf(card, install.library))));
    const split = marker(parseQuery(query), 'text');
    const marked = (text: string): string => split(text).reduce((line, part, i) => line + (i % 2 ? `[${part}]` : part));
    printLines(rowTable(cards, marked));
    if (cards.length === 0) say('Nothing matches.');
  },
};
