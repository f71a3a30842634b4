import type { Database } from 'better-sqlite3';
import type { ExportSummary } from '../../../shared/export.ts';
import type { Problem } from '../../../shared/findings.ts';
import { count, fold } from '../../../shared/text.ts';
import { splitSubtitle } from '../../../shared/uses/speaker.ts';
import { subtitleFinder } from '../index/derive/text.ts';
import { column } from '../index/statements.ts';
import { compile } from '../queries/compile.ts';
import { conditionOf } from '../queries/filters.ts';
import { itemsWithIds } from '../queries/items.ts';
import { problemsOf } from '../queries/overview.ts';
import type { Search } from '../queries/search.ts';
import { allOf, sql } from '../queries/sql.ts';

/** Sounds by their ids, or all that a search finds. */
export type WantedSounds = number[] | Search;

/** What was asked for and is not among the install's sounds. A file that can't be read at all may hold anything. */
export function leftOut(db: Database, selection: WantedSounds): ExportSummary['leftOut'] {
  if (Array.isArray(selection)) {
    return notOfKind(db, selection, 'sound');
  }
  const problems = problemsOf(db);
  const sounds = problems.filter(({ kind }) => kind === 'sound');
  const files = problems.filter(({ kind }) => kind === 'file').map((problem) => ({ ...problem, sure: true }));
  return [...files, ...matching(db, sounds, selection)].map(({ file, name, cause, sure }) => ({
    name: `${name === null ? file : `${name} in ${file}`}${sure ? '' : ' (may match)'}`,
    cause,
  }));
}

/** A collection may hold both sounds and cues, and an export takes one of the two. */
export function notOfKind(db: Database, ids: number[], wanted: 'sound' | 'cue'): ExportSummary['leftOut'] {
  const items = itemsWithIds(db, ids);
  const others = items.filter(({ kind }) => (kind === 'sound') !== (wanted === 'sound')).length;
  const gone = ids.length - items.length;
  const other = wanted === 'sound' ? 'cue' : 'sound';
  return [
    ...(gone > 0 ? [{ name: count(gone, 'selected item'), cause: 'no longer in the install' }] : []),
    ...(others > 0 ? [{ name: count(others, other), cause: `select only ${other}s to export them` }] : []),
  ];
}

/**
 * The damaged sounds that a search may match. They are not in `items`, so each gets a temporary row with the same
 * columns. The row has the sound's name, level, file and subtitle, and the links that would lead to it. It borrows the
 * id of an undamaged sound of that name. Where a condition needs a value that is unknown, the match is not `sure`.
 */
function matching(db: Database, sounds: Problem[], { queries }: Search): (Problem & { sure: boolean })[] {
  if (sounds.length === 0) return [];
  const subtitleOf = subtitleFinder(db, column<string>(db, 'SELECT encoding FROM install')[0]);
  const rows = sounds.map(({ name, level, file }) => {
    const folded = fold(name ?? '');
    const text = fold(subtitleOf(folded) ?? '');
    return { name, folded, level, file, text: text || null, speaker: splitSubtitle(text).speaker ?? '' };
  });
  const { query, levels, conditions } = compile(db, queries);
  const matches = allOf(conditions.map((condition) => condition.sql));
  // A term with a minus matches where its value is unknown.
  const excluded = query
    .flat()
    .flatMap((term) => (term.negated && conditionOf({ ...term, negated: false }, levels)) || []);
  const sure = allOf([matches, ...excluded.map((condition) => sql`(${condition}) NOT NULL`)]);
  const { text, values } = sql`
    WITH damaged AS MATERIALIZED (
      SELECT key AS place, coalesce(whole.id, -1 - key) AS id, 'sound' AS kind, value ->> 'name' AS name,
        value ->> 'folded' AS folded, value ->> 'file' AS file, coalesce(whole.text, value ->> 'text') AS text,
        coalesce(whole.folded_text, value ->> 'text', '') AS folded_text,
        coalesce(whole.folded_speaker, value ->> 'speaker') AS folded_speaker,
        unhex(iif(value ->> 'level' IS NULL, '', format('%02x', value ->> 'level'))) AS heard_in
      FROM json_each(${JSON.stringify(rows)})
        LEFT JOIN items whole ON whole.folded = value ->> 'folded' AND whole.kind = 'sound'
    ), links AS (
      SELECT coalesce(link.item, damaged.id, 0) AS item, link.*
      FROM main.links link JOIN refs ON refs.id = link.ref LEFT JOIN damaged ON link.item IS NULL AND damaged.name = to_name
    ), copies AS (SELECT damaged.id AS item, published.id AS source FROM damaged JOIN published USING (file))
    SELECT place, max((${sure}) IS TRUE) FROM (
      SELECT * FROM damaged LEFT JOIN (SELECT * FROM items WHERE 0)
        USING (place, id, kind, name, folded, text, folded_text, folded_speaker, heard_in)
    ) items
    WHERE (${matches}) IS NOT FALSE GROUP BY place`;
  const found = db.prepare<unknown[], [number, number]>(text).raw().all(values);
  return found.map(([place, sure]) => ({ ...sounds[place], sure: sure === 1 }));
}
