import type { Database } from 'better-sqlite3';
import type { Overview } from '../../../shared/app-state.ts';
import type { Problem } from '../../../shared/findings.ts';
import { ENCODINGS } from '../../../shared/formats/subtitles.ts';
import type { Level } from '../../../shared/model.ts';
import { all, column, first } from '../index/statements.ts';
import { textDecoder } from '../install/text.ts';

export type Totals = Record<'sounds' | 'copies' | 'groups' | 'ambients' | 'impulses' | 'subtitles', number>;

export const NOTHING_READ: Overview = {
  levels: [],
  sounds: 0,
  problems: 0,
  unreadable: [],
  complete: false,
  partial: true,
  foreignText: false,
};

const PREVIEW_LINES = 3;

export function overviewOf(db: Database): Overview {
  const counts = `
    SELECT (SELECT count(*) FROM items WHERE hash NOT NULL) AS sounds,
      (SELECT count(*) FROM (SELECT DISTINCT source, cause FROM problems JOIN published ON id = source)) AS problems`;
  const unreadable = `
    SELECT file FROM problems JOIN published ON id = source WHERE kind IN ('file', 'sound', 'cue')
    GROUP BY place HAVING count(*) > 1 OR max(kind = 'file')`;
  return {
    levels: levelsOf(db),
    unreadable: column(db, unreadable),
    ...(first(db, counts) as Pick<Overview, 'sounds' | 'problems'>),
    complete: first(db, 'SELECT 1 FROM install WHERE complete') !== undefined,
    partial: isPartial(db),
    foreignText: foreignTexts(db).length > 0,
  };
}

/** A mod, a single file, or levels without a level 0: only the whole game could resolve all of its links. */
export function isPartial(db: Database): boolean {
  return first(db, 'SELECT 1 FROM install WHERE complete AND NOT partial') === undefined;
}

/** Null unless the install has no item at all, and only whole files are to blame. */
export function whyUnreadable(db: Database): string | null {
  const problems = first(db, 'SELECT 1 FROM items') ? [] : problemsOf(db);
  if (problems.length === 0 || problems.some(({ name }) => name !== null)) return null;
  const [{ file, cause }] = problems;
  return `Nothing in ${column(db, 'SELECT path FROM install')[0]} could be read. ${file}: ${cause}.`;
}

export function levelsOf(db: Database): Level[] {
  return all(db, 'SELECT level, title, chapter FROM levels');
}

export function problemsOf(db: Database): Problem[] {
  const select = `
    SELECT file, level, kind, name, cause FROM problems JOIN published ON id = source ORDER BY place, problems.rowid`;
  return all(db, select);
}

export function totalsOf(db: Database): Totals & { levels: (Level & { sounds: number })[] } {
  const totals = `
    SELECT count(hash) AS sounds, total(copies) FILTER (WHERE kind = 'sound') AS copies,
      total(kind = 'group') AS groups, total(kind = 'ambient') AS ambients, total(kind = 'impulse') AS impulses,
      (SELECT count(*) FROM subtitles JOIN published ON published.id = source) AS subtitles
    FROM items`;
  const levels = `
    SELECT levels.*, count(DISTINCT items.id) AS sounds
    FROM levels JOIN published USING (level)
      LEFT JOIN copies ON source = published.id LEFT JOIN items ON items.id = copies.item
    GROUP BY level`;
  return { ...(first(db, totals) as Totals), levels: all(db, levels) };
}

/** A few lines that depend on the encoding, as each encoding reads them. */
export function encodingPreviews(db: Database): Record<string, string[]> {
  const lines = foreignTexts(db);
  return Object.fromEntries(Object.keys(ENCODINGS).map((name) => [name, lines.map(textDecoder(name))]));
}

function foreignTexts(db: Database): string[] {
  const select = `
    SELECT bytes FROM (SELECT source, bytes FROM subtitles UNION ALL SELECT source, bytes FROM titles)
    WHERE octet_length(bytes) > length(bytes) AND source IN (SELECT id FROM published) LIMIT ${PREVIEW_LINES}`;
  return column(db, select);
}
