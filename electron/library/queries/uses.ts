/** Who plays an item. */
import type { Database } from 'better-sqlite3';
import type { PlayedBy } from '../../../shared/details.ts';
import { SOUND_COMMANDS } from '../../../shared/formats/scripts/commands.ts';
import type { Use, UseInfo } from '../../../shared/uses/families.ts';
import { all } from '../index/statements.ts';

interface UseRow extends Omit<Use, 'levels'> {
  levels: string;
  line: number;
  scene: string | null;
  quote: string | null;
  target: string;
}

/** The levels of a group of rows of `uses`, as JSON. */
export const USE_LEVELS = 'json_group_array(DISTINCT level ORDER BY level) FILTER (WHERE level NOT NULL) AS levels';

const USES = `
  WITH RECURSIVE above(id) AS (SELECT ? UNION SELECT owner FROM above CROSS JOIN links ON item = id WHERE owner NOT NULL)
  SELECT kind, owner, role, label, line, scene, quote, to_name AS target, ${USE_LEVELS}, min(ref) AS first
  FROM above CROSS JOIN uses ON item = id
  GROUP BY kind, owner, role, label ORDER BY owner COLLATE NOCASE, line, min(level), first`;

export function whoPlays(db: Database, id: number): PlayedBy {
  const rows = all<UseRow>(db, USES, id).sort((a, b) => Number(!starts(a)) - Number(!starts(b)));
  return {
    uses: rows.map(({ kind, owner, role, label, levels, quote }) => {
      return { kind, owner, role, label, levels: JSON.parse(levels), quote };
    }),
    calls: rows.flatMap(({ owner: file, line, role: command, target, scene, quote }) =>
      quote === null ? [] : { file, line, command, target, scene, quote },
    ),
    unreferenced: rows.length === 0,
  };
}

/** The uses that lead to a sound or a cue, through any number of cues. Stops and changes of volume come last. */
export function usesOf(db: Database, id: number): UseInfo[] {
  return whoPlays(db, id).uses;
}

/** Whether a use makes its cue heard. */
export function starts({ kind, role }: Pick<Use, 'kind' | 'role'>): boolean {
  return kind !== 'script' || SOUND_COMMANDS.get(role)?.action === 'start';
}
