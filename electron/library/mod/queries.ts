import type { Database } from 'better-sqlite3';
import type { CueFields } from '../../../shared/formats/cues.ts';
import type { Subtitle } from '../../../shared/formats/subtitles.ts';
import type { ItemHandle } from '../../../shared/model.ts';
import { fold } from '../../../shared/text.ts';
import { AUDIO_COLUMNS, audioFrom, COPY_TABLES, type AudioColumns } from '../index/audio-refs.ts';
import { all, column, first } from '../index/statements.ts';
import { cueKey, type Game, type NamedCue } from './game.ts';

const SOUNDS = `
  SELECT items.name, items.levels, ${AUDIO_COLUMNS}, min(published.place)
  FROM items CROSS JOIN ${COPY_TABLES} WHERE item = items.id AND named GROUP BY items.place ORDER BY items.place`;
const CUES = 'SELECT name, fields FROM published CROSS JOIN cues ON source = published.id ORDER BY place, instance';
const SUBTITLES = `
  SELECT key, bytes AS text FROM subtitles JOIN published ON published.id = source ORDER BY place, subtitles.rowid`;
const LOST_SUBTITLES = `
  SELECT 1 FROM install WHERE partial AND NOT EXISTS (SELECT 1 FROM subtitles)
  UNION ALL SELECT 1 FROM problems JOIN published ON published.id = source
  WHERE level = 0 AND (kind = 'file' OR kind = 'text' AND name LIKE '%subtitles%')`;
const DAMAGED = `
  SELECT DISTINCT name FROM problems JOIN published ON published.id = source WHERE kind = 'sound' AND name NOT NULL`;
const MOST_ARE_MAC = `
  SELECT count(*) FROM copies JOIN published ON published.id = source HAVING sum(platform = 'mac') * 2 > count(*)`;

/** Of an install with no overlay. */
export function readGame(db: Database): Game {
  const sounds = all<AudioColumns & { name: string; levels: Uint8Array }>(db, SOUNDS).map((row) => {
    return { name: row.name, levels: [...row.levels], audio: audioFrom(row) };
  });
  const cues = new Map<string, NamedCue>();
  for (const row of all<{ name: string; fields: string }>(db, CUES)) {
    const fields: CueFields = JSON.parse(row.fields);
    const key = cueKey(fields.kind, row.name);
    cues.getOrInsert(key, { name: row.name, fields });
  }
  return {
    sounds: Map.groupBy(sounds, ({ name }) => name),
    damaged: column(db, DAMAGED),
    cues: [...cues.values()],
    subtitles: first(db, LOST_SUBTITLES) ? null : all<Subtitle>(db, SUBTITLES),
    platform: first(db, MOST_ARE_MAC) ? 'mac' : 'windows',
    encoding: column<string>(db, 'SELECT encoding FROM install')[0],
    plugins: column(db, 'SELECT DISTINCT plugin FROM published WHERE plugin NOT NULL'),
  };
}

/** The names that groups give for their sounds, whether or not there are such sounds. */
export function playedSounds(db: Database): string[] {
  return column(db, `SELECT DISTINCT to_name FROM links JOIN refs ON refs.id = ref WHERE to_kind = 'sound'`);
}

/** The sounds and cues that come from the overlay. */
export function overlaidItems(db: Database): ItemHandle[] {
  const from = (table: string): string =>
    `SELECT item FROM published CROSS JOIN ${table} ON source = published.id WHERE overlay`;
  return all(
    db,
    `SELECT id, kind, name FROM items WHERE id IN (${from('copies')} UNION ${from('cues')}) ORDER BY place`,
  );
}

/** The id of the first item of each one's kind and name. */
export function namesakeIds(db: Database, links: ItemHandle[]): (number | null)[] {
  const select = 'SELECT id FROM items WHERE folded = ? AND kind = ? AND name = ? ORDER BY place';
  return links.map(({ kind, name }) => column<number>(db, select, fold(name), kind, name).at(0) ?? null);
}
