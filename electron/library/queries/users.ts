/** What a user plays. */
import type { Database } from 'better-sqlite3';
import type { ItemHandle } from '../../../shared/model.ts';
import { ascending, naturalKey } from '../../../shared/text.ts';
import { userOfKey, type User, type UserSound } from '../../../shared/uses/users.ts';
import { all, statement } from '../index/statements.ts';
import { handleOf } from './items.ts';
import { USE_LEVELS } from './uses.ts';

export interface PlayedSound extends ItemHandle {
  levels: number[];
  seconds: number;
  text: string | null;
}

/** A sound volume has only a number, which means another volume in each level. */
const NAME = `iif(uses.kind = 'SNDG', CAST(ifnull(level, '') AS TEXT), owner)`;
const COUNTS = `count(DISTINCT label || to_name) AS uses, ${USE_LEVELS}`;
const USERS = `
  SELECT kind, ${NAME} AS name, ${COUNTS} FROM uses GROUP BY kind, name
  UNION ALL SELECT 'material', material, ${COUNTS} FROM uses WHERE material NOT NULL GROUP BY material`;
const USES = `
  SELECT label, to_name AS cue, items.id, items.kind, items.name, min(ref) AS first
  FROM uses LEFT JOIN items ON items.id = item
  WHERE iif(@kind = 'material', material = @name, uses.kind = @kind AND ${NAME} = @name)
  GROUP BY label, coalesce(item, to_name) ORDER BY first`;
/** A mod stores its sounds in level 0, but a replacement belongs to the levels of its original. */
export const PLAYED_SOUND = `id, kind, name, 1.0 * frames / rate AS seconds, text,
  iif(levels = x'00' AND heard_in != levels, substr(heard_in, 2), levels) AS levels`;
const SOUNDS = `
  SELECT ${PLAYED_SOUND}
  FROM links part CROSS JOIN links permutation ON permutation.owner = part.item CROSS JOIN items ON id = permutation.item
  WHERE part.owner = ? AND kind = 'sound' ORDER BY part.rowid, permutation.rowid`;

/** In natural order. */
export function listUsers(db: Database): User[] {
  return all<Omit<User, 'levels'> & { levels: string }>(db, USERS)
    .map((user) => ({ user: { ...user, levels: JSON.parse(user.levels) }, key: naturalKey(user.name) }))
    .sort((a, b) => ascending(a.key, b.key))
    .map(({ user }) => user);
}

/** In the order of the user's own fields. */
export function userSounds(db: Database, key: string): UserSound[] {
  return statement<ItemHandle & { label: string; cue: string }>(db, USES)
    .all(userOfKey(key))
    .flatMap((row): UserSound[] => {
      const use = { label: row.label, cue: row.cue, cueLink: row.id === null ? null : handleOf(row) };
      const sounds = soundsPlayedBy(db, row.id);
      if (sounds.length === 0) return [{ ...use, sound: null, seconds: null, text: null }];
      return sounds.map((sound) => ({ ...use, sound: handleOf(sound), seconds: sound.seconds, text: sound.text }));
    });
}

/** The sounds of an ambient's or an impulse's own groups, in the cue's order. */
export function soundsPlayedBy(db: Database, cue: number | null): PlayedSound[] {
  const rows = all<PlayedSound>(db, SOUNDS, cue).map((sound) => ({ ...sound, levels: [...sound.levels] }));
  return [...new Map(rows.map((sound) => [sound.id, sound])).values()];
}
