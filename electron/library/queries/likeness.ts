import type { Database } from 'better-sqlite3';
import { likenesses } from '../../../shared/audio/matching/alike/likeness.ts';
import { bufferOf } from '../index/blobs.ts';
import { all, column } from '../index/statements.ts';

/** The traits of one of the install's audios, once it has a fingerprint. */
export function storedTraits(db: Database, hash: string | null): number[] | undefined {
  const [blob] = column<Uint8Array>(db, 'SELECT traits FROM fingerprints WHERE hash = ?', hash);
  return blob && [...new Int16Array(bufferOf(blob))];
}

/** How like the given traits each sound is, by its id, the best first. A filter changes no score, since all are weighed. */
export function likenessOfAll(db: Database, traits: number[]): Map<number, number> {
  const select = 'SELECT id, hash, traits FROM items JOIN fingerprints USING (hash) ORDER BY sort_key, place';
  const rows = all<{ id: number; hash: string; traits: Uint8Array }>(db, select);
  const audios = new Map(rows.map((row) => [row.hash, row.traits]));
  const scores = likenesses(
    Int16Array.from(traits),
    Array.from(audios.values(), (blob) => new Int16Array(bufferOf(blob))),
  );
  const byHash = new Map(Array.from(audios.keys(), (hash, i) => [hash, scores[i]]));
  return new Map(rows.map(({ id, hash }): [number, number] => [id, byHash.get(hash) ?? 0]).sort((a, b) => b[1] - a[1]));
}

/** Puts ids in the order of their scores. Those without a score come last in either direction. */
export function byLikeness(ids: number[], scores: Map<number, number>, descending: boolean): number[] {
  const unplaced = new Set(ids);
  const ranked = [...scores.keys()].filter((id) => unplaced.delete(id));
  return (descending ? ranked : ranked.reverse()).concat([...unplaced]);
}

/** A cue is likened by the first sound that it plays. Anything that is no cue gives nothing. */
export function firstSoundOf(db: Database, cue: number): number | undefined {
  const select = `
    WITH RECURSIVE played (id) AS (
      SELECT item FROM links WHERE owner = ? UNION SELECT item FROM links JOIN played ON owner = played.id)
    SELECT id FROM played JOIN items USING (id) WHERE kind = 'sound' ORDER BY place LIMIT 1`;
  return column<number>(db, select, cue).at(0);
}
