import type { Facts } from '../install/facts.ts';

/** Raise it whenever the tables, or what goes into them, change: an older index is then rebuilt. */
export const SCHEMA_VERSION = 1;

export type FactTable = Exclude<keyof Facts, 'passing'>;
type Columns<Fact> = Record<keyof Fact, 'INTEGER' | 'TEXT' | 'JSON'>;

/** One table for each kind of fact, with a column for each of its fields. */
const FACT_TABLES: { [Table in FactTable]: Columns<Facts[Table][number]> } = {
  copies: {
    instance: 'INTEGER',
    name: 'TEXT',
    platform: 'TEXT',
    flags: 'INTEGER',
    tag: 'INTEGER',
    ticks: 'INTEGER',
    codec: 'TEXT',
    channels: 'INTEGER',
    rate: 'INTEGER',
    blockSize: 'INTEGER',
    coefficients: 'JSON',
    offset: 'INTEGER',
    size: 'INTEGER',
    frames: 'INTEGER',
    hash: 'TEXT',
  },
  cues: { instance: 'INTEGER', name: 'TEXT', fields: 'JSON' },
  subtitles: { key: 'TEXT', text: 'TEXT' },
  titles: { level: 'INTEGER', title: 'TEXT' },
  calls: { line: 'INTEGER', command: 'TEXT', kind: 'TEXT', target: 'TEXT' },
  variables: { name: 'TEXT' },
  problems: { kind: 'TEXT', name: 'TEXT', cause: 'TEXT' },
};

export const TABLE_NAMES = Object.keys(FACT_TABLES) as FactTable[];

const COLUMNS = new Map(TABLE_NAMES.map((table) => [table, Object.entries(FACT_TABLES[table])]));

export function columnsOf(table: FactTable): [name: string, type: string][] {
  return COLUMNS.get(table) ?? [];
}

export const SCHEMA = `
  -- The checksum of a source's facts is written last, and is what makes them visible.
  -- AUTOINCREMENT keeps a process from adding rows to a source that another has replaced.
  CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT, file TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL, checksum INTEGER
  ) STRICT;
  CREATE TABLE analyses (
    hash TEXT PRIMARY KEY, peak REAL NOT NULL, loudness REAL NOT NULL, waveform BLOB NOT NULL, checksum INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE digest (key TEXT PRIMARY KEY, json BLOB NOT NULL, checksum INTEGER NOT NULL) STRICT;
  ${TABLE_NAMES.map(createTable).join('\n')}
  PRAGMA user_version = ${SCHEMA_VERSION};`;

function createTable(table: FactTable): string {
  const columns = columnsOf(table).map(([name, type]) => `"${name}" ${type === 'JSON' ? 'TEXT' : type}`);
  return `CREATE TABLE ${table} (
    source INTEGER, position INTEGER, ${columns.join(', ')}, PRIMARY KEY (source, position)
  ) STRICT, WITHOUT ROWID;`;
}
