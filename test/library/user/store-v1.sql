-- A user's store as the first release wrote it. Never edit this: every later release must open it.
-- The hashes are those of two sounds in the sample install.
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
CREATE TABLE collections (name TEXT PRIMARY KEY) STRICT;
CREATE TABLE entries (
  collection TEXT NOT NULL REFERENCES collections ON UPDATE CASCADE ON DELETE CASCADE,
  name TEXT NOT NULL,
  hash TEXT NOT NULL,
  PRIMARY KEY (collection, name, hash)
) STRICT;
INSERT INTO settings VALUES ('volume', '0.5');
INSERT INTO collections VALUES (''), ('Doors');
INSERT INTO entries VALUES
  ('', 'door_open.aif', 'e3f40f26925899f4e01c23baf8013c22'),
  ('Doors', 'door_close.aif', '4e35ae84d87aca2a6dd803d3c758d174');
PRAGMA user_version = 1;
