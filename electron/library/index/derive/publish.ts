import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { Install } from '../../install/find.ts';
import { DERIVED_TABLES } from '../schema.ts';
import { column, first, insertAll, statement } from '../statements.ts';
import { draftItems } from './drafts.ts';
import { storeItems } from './items.ts';
import { linkItems } from './links.ts';
import { storeScripts } from './scripts.ts';
import { addSubtitles, titlesOf } from './text.ts';

/** A field with more values than this offers only the most common as facets. */
const MOST_FACETS = 32;

/** Shows the newest rows of each of the install's files to all readers at once, with all that follows from them. */
export function publish(db: Database, install: Install, encoding: string, files: string[]): void {
  db.transaction(() => {
    const complete = chooseSources(db, files) === files.length;
    for (const table of DERIVED_TABLES) db.exec(`DELETE FROM ${table}`);

    const levels = column<number>(db, 'SELECT DISTINCT level FROM published WHERE level NOT NULL ORDER BY level');
    const titles = titlesOf(db, encoding);
    const chapters = storeScripts(db);
    insertAll(
      db,
      'levels',
      levels.map((level) => ({ level, title: titles.get(level) || null, chapter: chapters.get(level) ?? null })),
    );
    const drafts = draftItems(db);
    linkItems(db, drafts);
    addSubtitles(db, drafts, encoding);
    storeItems(db, drafts, levels);
    storeFacets(db);

    const hasLevel0 = first(db, 'SELECT 1 FROM published WHERE level = 0 AND plugin IS NULL AND NOT overlay');
    const partial = install.kind !== 'levels' || !hasLevel0;
    insertAll(db, 'install', [
      { path: install.path, encoding, partial: Number(partial), complete: Number(complete), publication: randomUUID() },
    ]);
  }).immediate();
}

/** Gives the newest source of each file its place, removes the rest, and returns how many have a place. */
function chooseSources(db: Database, files: string[]): number {
  const place = statement(db, 'UPDATE sources SET place = ? WHERE id = (SELECT max(id) FROM sources WHERE file = ?)');
  db.exec('UPDATE sources SET place = NULL');
  const placed = files.filter((file, i) => place.run(i, file).changes > 0).length;
  if (statement(db, 'DELETE FROM sources WHERE place IS NULL').run().changes > 0) {
    db.exec('DELETE FROM audios WHERE hash NOT IN (SELECT hash FROM copies)');
  }
  return placed;
}

function storeFacets(db: Database): void {
  db.exec(`INSERT INTO facets SELECT 'level', level FROM levels`);
  for (const field of ['kind', 'category', 'channels', 'rate', 'codec']) {
    db.exec(`
      INSERT INTO facets SELECT '${field}', ${field} FROM items WHERE ${field} NOT NULL
      GROUP BY ${field} ORDER BY count(*) DESC LIMIT ${MOST_FACETS}`);
  }
}
