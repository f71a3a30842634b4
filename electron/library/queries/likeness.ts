import type { Database } from 'better-sqlite3';
import { likenesses } from '../../../shared/audio/matching/alike/likeness.ts';
import { bufferOf } from '../index/blobs.ts';
import { all, column } from '../index/statements.ts';

/** The traits of one of the install's audios, once it has a fingerprint. */
export function storedTraits(db: Database, hash: string | null): number[] | undefined {
  const [blob] = column<Uint8Array>(db, 'SELECT traits FROM fingerprints WHERE hash = ?', hash);
  return blob && [...new Int16Array(bufferOf(blob))];
}

/** How like the given traits each audio is, by its hash. A filter changes no score, since all audios are weighed. */
export function likenessOfAll(db: Database, traits: number[]): Record<string, number> {
  const select = 'SELECT hash, traits FROM fingerprints WHERE hash IN (SELECT hash FROM items) ORDER BY hash';
  const rows = all<{ hash: string; traits: Uint8Array }>(db, select);
  const scores = likenesses(
    Int16Array.from(traits),
    rows.map((row) => new Int16Array(bufferOf(row.traits))),
  );
  return Object.fromEntries(rows.map(({ hash }, i) => [hash, scores[i]]));
}

/** A cue is likened by the first sound that it plays. Anything that is no cue gives nothing. */
export function firstSoundOf(db: Database, cue: number): number | undefined {
  const select = `
    WITH RECURSIVE played (id) AS (
      SELECT item FROM links WHERE owner = ? UNION SELECT item FROM links JOIN played ON owner = played.id)
    SELECT id FROM played JOIN items USING (id) WHERE kind = 'sound' ORDER BY place LIMIT 1`;
  return column<number>(db, select, cue).at(0);
}
