import { posix } from 'node:path';
import type { Database } from 'better-sqlite3';
import { readCalls, type ScriptCall } from '../../../../shared/formats/scripts/calls.ts';
import { SOUND_COMMANDS } from '../../../../shared/formats/scripts/commands.ts';
import { folderOf, GLOBAL } from '../../../../shared/formats/scripts/script-set.ts';
import { ascending, fold, naturalKey } from '../../../../shared/text.ts';
import { chaptersOf, levelFolders, type LevelFolder } from '../../../../shared/uses/chapters.ts';
import { scriptName } from '../../../../shared/uses/families.ts';
import { all, insertAll } from '../statements.ts';
import { useRow } from '../use-row.ts';

interface Script {
  source: number;
  file: string;
  overlay: number;
  text: string;
}

const SCRIPTS = 'SELECT source, file, overlay, text FROM scripts JOIN published ON id = source ORDER BY place';
const FOLDERS = `
  SELECT level, lower(name) AS folder FROM folders JOIN published ON id = source
  WHERE level NOT NULL ORDER BY overlay, place`;
const NOTES = { start: '', stop: ' (stop)', volume: ' (volume)' };

/** Stores what the scripts name and the levels that load each, and gives the levels' chapters. */
export function storeScripts(db: Database): Map<number, string> {
  const scripts = loaded(all<Script>(db, SCRIPTS));
  const sources = new Map(scripts.map(({ file, source }) => [file, source]));
  const { calls, problems } = readCalls(scripts);
  for (const table of ['refs', 'problems'])
    db.exec(`DELETE FROM ${table} WHERE source IN (SELECT source FROM scripts)`);
  insertAll(
    db,
    'refs',
    calls.map((call) => refRow(call, sources.get(call.file) as number)),
  );
  insertAll(
    db,
    'problems',
    problems.map(({ file, cause }) => ({ source: sources.get(file), kind: 'text', name: 'variables', cause })),
  );

  const named = all<LevelFolder>(db, FOLDERS);
  const present = new Set(scripts.map(({ file }) => folderOf(file)));
  // Like level 0, the global folder is loaded under every level.
  const levels = Map.groupBy([...levelFolders(named, present), { level: 0, folder: GLOBAL }], ({ folder }) => folder);
  insertAll(
    db,
    'script_levels',
    scripts.flatMap(({ source, file }) => levels.get(folderOf(file))?.map(({ level }) => ({ source, level })) ?? []),
  );
  return chaptersOf(named, present);
}

/** A mod's script takes the place of the game's of the same name in the same folder. */
function loaded(scripts: Script[]): Script[] {
  const keyOf = ({ file }: Script): string => `${folderOf(file)}/${fold(posix.basename(file))}`;
  const replaced = new Set(scripts.filter(({ overlay }) => overlay).map(keyOf));
  return scripts
    .filter((script) => script.overlay || !replaced.has(keyOf(script)))
    .sort((a, b) => ascending(naturalKey(keyOf(a)), naturalKey(keyOf(b))));
}

function refRow({ file, scene, line, quote, command, kind, target }: ScriptCall, source: number): object {
  const note = NOTES[SOUND_COMMANDS.get(command)?.action ?? 'start'];
  const label = `${scriptName(file)}: ${scene === null ? '' : `${scene}, `}line ${line}${note}`;
  const row = useRow({ kind: 'script', owner: file, role: command, label, targetKind: kind, target });
  return Object.assign(row, { source, line, scene, quote });
}
