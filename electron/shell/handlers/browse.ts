import { EOL } from 'node:os';
import { clipboard } from 'electron';
import type { Handlers } from '../../../shared/api.ts';
import type { Row } from '../../../shared/model.ts';
import { describe } from '../../library/catalog/details.ts';
import { duplicateTotals } from '../../library/catalog/duplicates.ts';
import { countFacets } from '../../library/catalog/facets.ts';
import { linkTo } from '../../library/catalog/items.ts';
import { lookUp } from '../../library/catalog/look-up.ts';
import { rowOf, withExtras } from '../../library/catalog/rows.ts';
import { search } from '../../library/catalog/search.ts';
import { sorted } from '../../library/catalog/sort.ts';
import type { Session } from '../session.ts';

type Names = 'search' | 'count' | 'rows' | 'details' | 'duplicates' | 'findings' | 'scriptCalls' | 'copy';

const FIRST_PAGE = 60;

export function browseHandlers(session: Session): Handlers<Names> {
  const rows = (ids: number[]): Row[] => lookUp(session.library, ids).map((item) => rowOf(item, session.library));
  return {
    search({ queries, sort }) {
      const { library } = session;
      const { found, ignored, conditions } = search(library, ...queries);
      const items = sort ? sorted(found, sort, library) : found;
      return {
        ids: items.map(({ id }) => id),
        rows: items.slice(0, FIRST_PAGE).map((item) => rowOf(item, library)),
        facets: countFacets(library.catalog, conditions),
        ignored,
      };
    },
    count: (lists) => lists.map((queries) => search(session.library, ...queries).found.length),
    rows,
    details({ id, level }) {
      const { library } = session;
      const item = library.catalog.item(id);
      return item ? withExtras(describe(item, library.catalog, level), library) : null;
    },
    duplicates: () => duplicateTotals(session.library.catalog),
    findings: () => session.library.catalog.findings,
    scriptCalls: () =>
      session.library.catalog.links.calls.map(({ cues, ...call }) => ({
        ...call,
        link: cues.map(linkTo).at(0) ?? null,
      })),
    copy(what) {
      if (typeof what === 'string') return clipboard.writeText(what);
      const cells = (row: Row): string[] =>
        what.withText && 'text' in row && row.text ? [row.name, row.text] : [row.name];
      return clipboard.writeText(
        rows(what.ids)
          .map((row) => cells(row).map(plainCell).join('\t'))
          .join(EOL),
      );
    },
  };
}

/** Copied rows get pasted into spreadsheets, where they must stay one line of text each. */
function plainCell(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').replace(/^[=+\-@]/, "'$&");
}
