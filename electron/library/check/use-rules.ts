import type { Database } from 'better-sqlite3';
import type { Finding } from '../../../shared/findings.ts';
import type { Kind } from '../../../shared/model.ts';
import { USER_NAMES, type Use } from '../../../shared/uses/families.ts';
import { all } from '../index/statements.ts';
import type { Gaps } from '../queries/gaps.ts';
import { starts } from '../queries/uses.ts';

interface Dangling extends Omit<Use, 'levels'> {
  file: string;
  line: number | null;
  to: Kind;
  name: string;
}

/** A user that repeats from level to level is reported once, in the first. */
const DANGLING = `
  SELECT uses.kind, owner, role, label, file, line, to_kind AS "to", to_name AS name,
    min((SELECT place FROM sources WHERE file = uses.file AND place NOT NULL)) AS place
  FROM uses WHERE item IS NULL GROUP BY uses.kind, owner, role, label, to_name ORDER BY place, ref`;

/** The uses of cues that the install doesn't have. */
export function* missingCues(db: Database, gaps: Gaps, nowhere: string): Generator<Finding> {
  for (const use of all<Dangling>(db, DANGLING)) {
    const { kind, role, label, file, line, to, name } = use;
    if (gaps.isDamaged(to, name)) continue;
    const finding = { rule: 'missing', file, line, id: null } as const;
    const lacks = `names ${to} ${name}, which is ${nowhere}.`;
    if (kind !== 'script') {
      const message = `This ${USER_NAMES[kind]} ${lacks}`;
      yield { ...finding, severity: 'error', kind: 'user', name: label, message, effect: 'Nothing is heard there.' };
    } else {
      const [severity, effect] = starts(use)
        ? (['error', 'The line does nothing that can be heard.'] as const)
        : (['note', 'That is harmless: nothing of that name can be playing.'] as const);
      yield { ...finding, severity, kind, name, message: `${role} ${lacks}`, effect };
    }
  }
}
