import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import type { Facts } from '../install/facts.ts';
import type { Source } from '../install/sources.ts';
import { requireChecksum, type Step } from './index-file.ts';
import { columnsOf, TABLE_NAMES, type FactTable } from './schema.ts';
import { BATCH_ROWS, inBatches, statement } from './statements.ts';

/** A source and what it said when it had this stamp. */
export interface Indexed {
  source: Source;
  facts: Facts;
}

/** One JSON text for each source: far quicker to bring into JavaScript than its rows, and it can be checksummed. */
const FACTS_JSON = `'{' || ${TABLE_NAMES.map((table) => {
  const pairs = columnsOf(table).map(([name, type]) => `'${name}', ${type === 'JSON' ? 'json' : ''}("${name}")`);
  return `'"${table}":' || (SELECT json_group_array(json_object(${pairs})) FROM ${table} WHERE source = sources.id)`;
}).join(` || ',' || `)} || '}'`;
const SELECT_FACTS = `SELECT ${FACTS_JSON} AS json, checksum FROM sources WHERE file = ? AND stamp = ?`;

const INSERTS = new Map(
  TABLE_NAMES.map((table) => [table, `INSERT INTO ${table} VALUES (?, ?, ${columnsOf(table).map(() => '?')})`]),
);

interface Stored {
  json: string;
  checksum: number | null;
}

/** The facts of those sources that are stored whole and with the same stamp. */
export async function loadFacts(step: Step, sources: Source[]): Promise<Indexed[]> {
  const loaded: Indexed[] = [];
  for (const source of sources) {
    const stored = await step((db) => statement<Stored>(db, SELECT_FACTS).get(source.file, source.stamp));
    if (!stored || stored.checksum === null) continue;
    requireChecksum(stored.checksum, crc32(stored.json));
    loaded.push({ source, facts: JSON.parse(stored.json) });
  }
  return loaded;
}

export async function saveFacts(step: Step, indexed: Indexed[]): Promise<void> {
  // A file may have changed and kept its stamp, which is all that the digest goes by.
  await step((db) => statement(db, 'DELETE FROM digest').run());
  for (const batch of inBatches(indexed.flatMap(writesOf))) {
    await step((db) => db.transaction(() => batch.forEach((write) => write(db))).immediate());
  }
}

/** Drops the sources that are not among `files`, and every row that no source owns. */
export async function sweepFacts(step: Step, files: string[]): Promise<void> {
  const gone = 'DELETE FROM sources WHERE file NOT IN (SELECT value FROM json_each(?))';
  await step((db) => statement(db, gone).run(JSON.stringify(files)));
  for (const table of TABLE_NAMES) {
    const orphans = `DELETE FROM ${table} WHERE (source, position) IN (
      SELECT source, position FROM ${table} WHERE source NOT IN (SELECT id FROM sources) LIMIT ${BATCH_ROWS})`;
    while (await step((db) => statement(db, orphans).run().changes > 0));
  }
}

/** One small write for each row, so that transactions may end anywhere, inside a level or after many small files. */
function writesOf({ source, facts }: Indexed): ((db: Database) => void)[] {
  let id: number | bigint;
  const begin = (db: Database): void => {
    const replace = statement(db, 'INSERT OR REPLACE INTO sources (file, stamp) VALUES (?, ?)');
    id = replace.run(source.file, source.stamp).lastInsertRowid;
  };
  const rows = TABLE_NAMES.flatMap((table) =>
    facts[table].map((fact, position) => (db: Database) => {
      statement(db, INSERTS.get(table) as string).run(id, position, valuesOf(table, fact));
    }),
  );
  const finish = (db: Database): void => {
    statement(db, 'UPDATE sources SET checksum = ? WHERE id = ?').run(crc32(jsonOf(facts)), id);
  };
  return [begin, ...rows, finish];
}

/** The text that `FACTS_JSON` must give. Read back from a damaged file instead, it could vouch for lost rows. */
function jsonOf(facts: Facts): string {
  const tables = TABLE_NAMES.map((table) => {
    const names = columnsOf(table).map(([name]) => name);
    const inOrder = (fact: object): object => {
      const row: Record<string, unknown> = {};
      for (const name of names) row[name] = Reflect.get(fact, name);
      return row;
    };
    return [table, facts[table].map(inOrder)];
  });
  return JSON.stringify(Object.fromEntries(tables));
}

function valuesOf(table: FactTable, fact: object): unknown[] {
  return columnsOf(table).map(([name, type]) => {
    const value = (fact as Record<string, unknown>)[name];
    return type === 'JSON' && value !== null ? JSON.stringify(value) : value;
  });
}
