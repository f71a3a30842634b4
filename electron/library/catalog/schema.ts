/** Raise it whenever the tables, or what goes into them, change: an older index is then rebuilt. */
export const SCHEMA_VERSION = 2;

export const SCHEMA = `
  -- The checksum of a source's facts is written last, and is what makes them visible.
  -- AUTOINCREMENT keeps a process from adding facts to a source that another has replaced.
  CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT, file TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL, checksum INTEGER
  ) STRICT;
  -- Each row is a run of facts of one kind. A row for each fact took four times as long to write and to read.
  CREATE TABLE facts (
    source INTEGER NOT NULL, part INTEGER NOT NULL, kind TEXT NOT NULL, json BLOB NOT NULL, UNIQUE (source, part)
  ) STRICT;
  CREATE TABLE analyses (
    hash TEXT PRIMARY KEY, peak REAL NOT NULL, loudness REAL NOT NULL, waveform BLOB NOT NULL, checksum INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE digest (key TEXT PRIMARY KEY, json BLOB NOT NULL, checksum INTEGER NOT NULL) STRICT;
  PRAGMA user_version = ${SCHEMA_VERSION};`;
