import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { noFacts, type Facts } from '../install/facts.ts';
import type { Source } from '../install/sources.ts';
import { breathe } from '../job.ts';
import { requireChecksum, type Step } from './index-file.ts';
import { inBatches, statement, writeInBatches, type Write } from './statements.ts';

/** A source and what it said when it had this stamp. */
export interface Indexed {
  source: Source;
  facts: Facts;
}

type Kind = Exclude<keyof Facts, 'passing'>;

interface Part {
  kind: Kind;
  json: Buffer;
}

const KINDS = Object.keys(noFacts()) as Kind[];
/** A source with no facts gives one row of nulls. One statement sees one state of the file, whoever else is writing. */
const SELECT = `
  SELECT checksum, kind, json FROM sources LEFT JOIN facts ON source = id
  WHERE file = ? AND stamp = ? AND checksum IS NOT NULL ORDER BY part`;

/** The facts of those sources that are stored whole and with the same stamp. */
export async function loadFacts(step: Step, sources: Source[]): Promise<Indexed[]> {
  const loaded: Indexed[] = [];
  for (const source of sources) {
    const rows = await step((db) => statement<Part & { checksum: number }>(db, SELECT).all(source.file, source.stamp));
    if (rows.length === 0) continue;
    const parts = rows.filter(({ kind }) => kind);
    requireChecksum(rows[0].checksum, parts.reduce(addToChecksum, 0));
    const facts = noFacts();
    for (const { kind, json } of parts) {
      facts[kind].push(...JSON.parse(json.toString()));
      await breathe();
    }
    loaded.push({ source, facts });
  }
  return loaded;
}

export async function saveFacts(step: Step, indexed: Indexed[]): Promise<void> {
  // A file may have changed and kept its stamp, which is all that the digest goes by.
  await step((db) => statement(db, 'DELETE FROM digest').run());
  await writeInBatches(step, indexed.values().flatMap(writesOf));
}

/** Drops the sources that are not among `files`, and all facts that no source owns. */
export async function sweepFacts(step: Step, files: string[]): Promise<void> {
  const gone = 'DELETE FROM sources WHERE file NOT IN (SELECT value FROM json_each(?))';
  const orphans = `DELETE FROM facts WHERE rowid IN (
    SELECT rowid FROM facts WHERE source NOT IN (SELECT id FROM sources) LIMIT 50)`;
  await step((db) => statement(db, gone).run(JSON.stringify(files)));
  while (await step((db) => statement(db, orphans).run().changes > 0));
}

/** Small writes, so that a transaction may end anywhere: inside a level, or after many small files. */
function* writesOf({ source, facts }: Indexed): Generator<Write> {
  let id: number | bigint;
  let [place, checksum] = [0, 0];
  yield (db: Database): void => {
    const replace = statement(db, 'INSERT OR REPLACE INTO sources (file, stamp) VALUES (?, ?)');
    id = replace.run(source.file, source.stamp).lastInsertRowid;
  };
  for (const kind of KINDS) {
    for (const run of inBatches<unknown>(facts[kind])) {
      const [part, json] = [place++, Buffer.from(JSON.stringify(run))];
      checksum = addToChecksum(checksum, { kind, json });
      yield (db) => statement(db, 'INSERT INTO facts VALUES (?, ?, ?, ?)').run(id, part, kind, json);
    }
  }
  yield (db) => statement(db, 'UPDATE sources SET checksum = ? WHERE id = ?').run(checksum, id);
}

function addToChecksum(checksum: number, { kind, json }: Part): number {
  return crc32(json, crc32(kind, checksum));
}
