import { clipboard } from 'electron';
import type { Handlers } from '../../../shared/api.ts';
import { copiedRows, detailsOf, duplicateTotals, rowsWithIds, search, searchPage } from '../../library/library.ts';
import type { Desk } from '../desk.ts';

type Names = 'search' | 'count' | 'rows' | 'details' | 'duplicates' | 'findings' | 'copy';

export function browseHandlers(desk: Desk): Handlers<Names> {
  return {
    async search(request) {
      const { install } = desk;
      const like = request.sort?.like;
      return install.read(searchPage, request, like && (await install.readInWorker('likenessOfAll', like)));
    },
    count: (lists) => desk.install.read((db) => lists.map((queries) => search(db, { queries }).ids.length)),
    rows: (ids) => desk.install.read(rowsWithIds, ids),
    details: ({ id, level }) => desk.install.read(detailsOf, id, level),
    duplicates: () => desk.install.read(duplicateTotals),
    findings: () => desk.mod.findings(),
    async copy(what) {
      const rows = typeof what === 'string' ? [] : await desk.install.read(rowsWithIds, what.ids);
      await clipboard.writeText(typeof what === 'string' ? what : copiedRows(rows, what.withText));
      return rows.filter((row) => 'text' in row && row.text).length;
    },
  };
}
