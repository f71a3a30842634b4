-- A user's store as release 0.2.0 wrote it. Never edit this: every later release must open it.
-- The hashes are those of two sounds in the retail test install.
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
CREATE TABLE collections (name TEXT PRIMARY KEY) STRICT;
CREATE TABLE entries (
  collection TEXT NOT NULL REFERENCES collections ON UPDATE CASCADE ON DELETE CASCADE,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  hash TEXT NOT NULL,
  PRIMARY KEY (collection, kind, name, hash)
) STRICT;
INSERT INTO settings VALUES ('volume', '0.5');
INSERT INTO collections VALUES (''), ('Doors'), ('Music');
INSERT INTO entries VALUES
  ('', 'sound', 'door_open.aif', 'e3f40f26925899f4e01c23baf8013c22'),
  ('Doors', 'sound', 'door_close.aif', '4e35ae84d87aca2a6dd803d3c758d174'),
  ('Music', 'ambient', 'mus_theme', '');
PRAGMA user_version = 2;
