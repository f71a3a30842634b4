import type { Database } from 'better-sqlite3';
import type { Finding } from '../../../shared/findings.ts';
import type { ItemHandle } from '../../../shared/model.ts';
import { filesOf } from '../queries/copies.ts';

export function about(
  db: Database,
  item: ItemHandle,
  finding: Pick<Finding, 'severity' | 'rule' | 'message' | 'effect'>,
): Finding {
  return { ...finding, kind: item.kind, name: item.name, file: filesOf(db, item)[0], line: null, id: item.id };
}
