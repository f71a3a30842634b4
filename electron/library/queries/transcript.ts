import type { Database } from 'better-sqlite3';
import { SOUND_COMMANDS } from '../../../shared/formats/scripts/commands.ts';
import type { ItemHandle } from '../../../shared/model.ts';
import { inLevel } from '../../../shared/playback/in-level.ts';
import type { TranscriptEntry, TranscriptRow } from '../../../shared/transcript.ts';
import type { Category } from '../../../shared/uses/categories.ts';
import { splitSubtitle } from '../../../shared/uses/speaker.ts';
import { all, column } from '../index/statements.ts';
import { handleOf } from './items.ts';
import { PLAYED_SOUND, soundsPlayedBy, type PlayedSound } from './users.ts';

type Place = Pick<TranscriptRow, 'level' | 'file' | 'scene' | 'line'>;

interface Ambient extends ItemHandle {
  levels: number[];
  text: string | null;
  category: Category;
}

const AMBIENT = 'items.id, items.kind, items.name, items.levels, items.text, items.category';
const CALLS = `
  SELECT ref, level, file, scene, line, role, to_name AS target, ${AMBIENT}
  FROM uses LEFT JOIN items ON items.id = item WHERE uses.kind = 'script' AND to_kind = 'ambient' ORDER BY ref, place`;
/** A character's taunts and cries are dialogue, but the transcript lists them only if they have a subtitle. */
const LINES = `
  SELECT ${AMBIENT} FROM items WHERE kind = 'ambient' AND (text NOT NULL
    OR category = 'dialogue' AND NOT EXISTS (SELECT 1 FROM uses WHERE item = items.id AND uses.kind = 'ONCC'))
  ORDER BY place`;
const SUBTITLED = `SELECT ${PLAYED_SOUND} FROM items WHERE kind = 'sound' AND text NOT NULL ORDER BY place`;

/** Level by level: each scene's lines and music in the script's order, then the lines that no script plays. */
export function transcriptOf(db: Database, only: number | null = null): TranscriptEntry[] {
  const entries: TranscriptEntry[] = [];
  const levels = column<number | null>(db, 'SELECT level FROM levels WHERE level > 0');
  /** The ids of the cues that are listed already, and of the sounds whose words those cues say. */
  const listed = new Set<number>();
  function add(
    place: Place,
    kind: TranscriptEntry['kind'],
    name: string | null,
    cue: Ambient | undefined,
    sounds: PlayedSound[],
  ): void {
    // Any level's sound will do for a global script, and for one whose level this install lacks.
    const sound = inLevel(sounds, place.level) ?? (levels.includes(place.level) ? undefined : sounds.at(0));
    const subtitle = kind === 'music' ? null : (cue?.text ?? sound?.text ?? null);
    for (const item of [cue, ...sounds])
      if (item && (item.text === null || item.text === subtitle)) listed.add(item.id);
    entries.push({
      ...place,
      cue: name,
      sound: sound?.name ?? null,
      ...(subtitle === null ? { speaker: null, text: null } : splitSubtitle(subtitle)),
      seconds: sound?.seconds ?? null,
      kind,
      cueLink: cue ? handleOf(cue) : null,
      soundLink: sound ? handleOf(sound) : null,
    });
  }

  const calls = all<Place & Ambient & { ref: number; role: string; target: string }>(db, CALLS);
  for (const variants of Map.groupBy(calls, ({ ref, level }) => `${ref} ${level}`).values()) {
    const [{ level, file, scene, line, role, target }] = variants;
    const cues = variants.filter(({ id }) => id !== null).map(withLevels);
    const cue = inLevel(cues, level) ?? cues.at(0);
    const kind = kindOfCall(role, cue);
    if (kind) add({ level, file, scene, line }, kind, cue?.name ?? target, cue, soundsPlayedBy(db, cue?.id ?? null));
  }
  for (const cue of all<Ambient>(db, LINES).map(withLevels)) {
    if (listed.has(cue.id)) continue;
    const sounds = soundsPlayedBy(db, cue.id);
    for (const place of placesOf(sounds.length > 0 ? sounds : [cue])) add(place, 'line', cue.name, cue, sounds);
  }
  const unlisted = all<PlayedSound>(db, SUBTITLED).filter(({ id }) => !listed.has(id));
  for (const variants of Map.groupBy(unlisted.map(withLevels), ({ name }) => name).values()) {
    for (const place of placesOf(variants)) add(place, 'line', null, undefined, variants);
  }
  const rank = ({ level }: Place): number => level ?? Number.MAX_SAFE_INTEGER;
  return entries.filter(({ level }) => only === null || level === only).sort((a, b) => rank(a) - rank(b));
}

/** Null for a call that has no place in a transcript. */
function kindOfCall(role: string, cue: Ambient | undefined): TranscriptEntry['kind'] | null {
  const command = SOUND_COMMANDS.get(role);
  if (command?.action !== 'start') return null;
  if (command.family === 'music') return 'music';
  if (command.family === 'dialogue') return !cue || cue.category === 'dialogue' ? 'line' : 'effect';
  return cue?.category === 'dialogue' ? 'line' : null;
}

/** A line with no script is listed in each level that stores it. Level 0 stands for all. */
function placesOf(items: { levels: number[] }[]): Place[] {
  const levels = [...new Set(items.flatMap((item) => item.levels))];
  const shown = levels.includes(0) ? [0] : levels.length > 0 ? levels : [null];
  return shown.map((level) => ({ level, file: null, scene: null, line: null }));
}

function withLevels<Row extends { levels: Iterable<number> }>(row: Row): Row {
  return { ...row, levels: [...row.levels] };
}
