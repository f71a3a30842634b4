import { crc32 } from 'node:zlib';

/** What the files say. A changed file is added as a new source, and the old one goes when the new one is published. */
const FACTS = `
  CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file TEXT NOT NULL, folded TEXT NOT NULL, path TEXT NOT NULL, audio_path TEXT NOT NULL,
    level INTEGER, plugin TEXT, overlay INTEGER NOT NULL,
    stamp TEXT,   -- null where reading failed for a cause that may pass
    place INTEGER -- its order in the install; null until it is published
  ) STRICT;
  CREATE INDEX sources_by_file ON sources (file);

  CREATE TABLE audios (
    hash TEXT PRIMARY KEY, codec TEXT NOT NULL, channels INTEGER NOT NULL, rate INTEGER NOT NULL,
    block_size INTEGER NOT NULL, coefficients TEXT, frames INTEGER NOT NULL, size INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE copies (
    source INTEGER REFERENCES sources ON DELETE CASCADE, instance INTEGER,
    item INTEGER NOT NULL, name TEXT NOT NULL, named INTEGER NOT NULL, hash TEXT NOT NULL, offset INTEGER NOT NULL,
    platform TEXT NOT NULL, flags INTEGER NOT NULL, tag INTEGER NOT NULL, ticks INTEGER NOT NULL,
    PRIMARY KEY (source, instance)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX copies_by_item ON copies (item);

  CREATE TABLE cues (
    source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE, instance INTEGER NOT NULL,
    item INTEGER NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, fields TEXT NOT NULL
  ) STRICT;
  CREATE INDEX cues_by_source ON cues (source);
  CREATE INDEX cues_by_item ON cues (item);

  -- A name that means a sound or a cue. The role is a part of a cue, a user's field or a script's command.
  -- The line is a script's line, or a permutation's place in its group.
  -- A script can take a name from another, so the rows of scripts are written anew with the derived tables.
  CREATE TABLE refs (
    id INTEGER PRIMARY KEY, source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    from_kind TEXT NOT NULL, from_name TEXT NOT NULL, from_item INTEGER,
    role TEXT NOT NULL, line INTEGER, to_kind TEXT NOT NULL, to_name TEXT NOT NULL,
    -- Of uses
    label TEXT, folded_label TEXT, material TEXT, scene TEXT, quote TEXT
  ) STRICT;
  CREATE INDEX refs_by_source ON refs (source);
  CREATE INDEX refs_by_label ON refs (folded_label) WHERE folded_label NOT NULL;

  CREATE TABLE scripts (source INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE, text TEXT NOT NULL) STRICT;
  -- The folder under IGMD that a level names for its scripts.
  CREATE TABLE folders (source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE, name TEXT NOT NULL) STRICT;

  -- Nothing in the files names their encoding, so these two hold one character for each stored byte.
  CREATE TABLE subtitles (
    source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE, key TEXT NOT NULL, bytes TEXT NOT NULL
  ) STRICT;
  CREATE INDEX subtitles_by_source ON subtitles (source);
  CREATE TABLE titles (
    source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE, level INTEGER NOT NULL, bytes TEXT NOT NULL
  ) STRICT;

  CREATE TABLE problems (
    source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE, kind TEXT NOT NULL, name TEXT, cause TEXT NOT NULL
  ) STRICT;
  CREATE INDEX problems_by_source ON problems (source);

  CREATE VIEW published AS SELECT * FROM sources WHERE place IS NOT NULL;`;

/** What decoding finds, once for each audio. */
const MEASURES = `
  CREATE TABLE analyses (
    hash TEXT PRIMARY KEY REFERENCES audios ON DELETE CASCADE,
    peak REAL NOT NULL, loudness REAL NOT NULL, waveform BLOB NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- Traits find similar sounds, anchors find near duplicates, and marks find a sound in a clip.
  CREATE TABLE fingerprints (
    hash TEXT PRIMARY KEY REFERENCES audios ON DELETE CASCADE,
    traits BLOB NOT NULL, anchors BLOB NOT NULL, marks BLOB NOT NULL
  ) STRICT;`;

/** Made from the facts in one transaction, so that a reader sees all of it or none. */
const DERIVED = `
  CREATE TABLE install (
    path TEXT NOT NULL, encoding TEXT NOT NULL,
    partial INTEGER NOT NULL,  -- not a whole game: a mod, a single file, or no level 0
    complete INTEGER NOT NULL, -- no file is still being read
    publication TEXT NOT NULL  -- differs each time
  ) STRICT;

  CREATE TABLE levels (level INTEGER PRIMARY KEY, title TEXT, chapter TEXT) STRICT;
  CREATE TABLE script_levels (source INTEGER, level INTEGER, PRIMARY KEY (source, level)) STRICT, WITHOUT ROWID;

  -- Sounds and then cues, each in natural order. A set of levels has one byte for each level.
  CREATE TABLE items (
    place INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,
    kind TEXT NOT NULL, name TEXT NOT NULL, folded TEXT NOT NULL, sort_key TEXT NOT NULL, text TEXT, folded_text TEXT,
    levels BLOB NOT NULL,      -- where it is stored
    heard_in BLOB NOT NULL,    -- for a sound, also where what it replaces is; for a cue, where all its sounds are
    name_levels BLOB NOT NULL, -- where it or a variant is stored
    variant INTEGER NOT NULL, used INTEGER NOT NULL, copies INTEGER NOT NULL,
    category TEXT NOT NULL, folded_speaker TEXT,
    referenced INTEGER NOT NULL, -- a use leads to it, through any number of cues
    -- Of sounds
    hash TEXT, codec TEXT, channels INTEGER, rate INTEGER, frames INTEGER, size INTEGER, alias INTEGER,
    -- Of cues
    plays TEXT, sounds INTEGER, missing INTEGER, loops INTEGER
  ) STRICT;
  CREATE INDEX items_by_name ON items (folded);
  CREATE INDEX items_by_hash ON items (hash) WHERE hash IS NOT NULL;

  -- Where a reference leads: one row for each variant, or one with no item if it leads nowhere.
  CREATE TABLE links (ref INTEGER NOT NULL, owner INTEGER, item INTEGER) STRICT;
  CREATE INDEX links_of_uses ON links (ref, item) WHERE owner IS NULL;
  CREATE INDEX links_by_owner ON links (owner);
  CREATE INDEX links_by_item ON links (item);

  -- The values that the install's items have, for the fields whose values can't be known in advance.
  CREATE TABLE facets (field TEXT NOT NULL, value TEXT NOT NULL) STRICT;

  -- The references from what is no cue: one row for each level and each variant of the cue, or with no item.
  CREATE VIEW uses AS
    SELECT ref, from_kind AS kind, from_name AS owner, role, label, material, file, scene, line, quote,
      to_kind, to_name, item, coalesce(script_levels.level, sources.level) AS level
    FROM links JOIN refs ON refs.id = ref JOIN sources ON sources.id = refs.source LEFT JOIN script_levels USING (source)
    WHERE links.owner IS NULL;

  -- Empty until near duplicates are looked for. Then those of one recording share a number, and other audios have none.
  -- The partner is the hash of one that the comparer has confirmed: two parts of a recording need not overlap.
  CREATE TABLE near (hash TEXT PRIMARY KEY, recording INTEGER, partner TEXT) STRICT, WITHOUT ROWID;

  CREATE VIEW item_levels AS
    SELECT items.id AS item, level FROM items JOIN levels ON instr(items.levels, CAST(char(level) AS BLOB));`;

/** Raise it when what goes into the tables changes and the tables don't. */
const REVISION = 1;

export const SCHEMA = FACTS + MEASURES + DERIVED;
export const DERIVED_TABLES = Array.from(DERIVED.matchAll(/CREATE TABLE (\w+)/g), ([, name]) => name);
/** An index with another version is built again. */
export const SCHEMA_VERSION = crc32(SCHEMA, REVISION) >>> 1;
