import type { Database } from 'better-sqlite3';
import type { UseFact } from '../../../shared/formats/uses/use.ts';
import { fold } from '../../../shared/text.ts';
import { statement } from './statements.ts';

export interface StoredUse extends Omit<UseFact, 'kind'> {
  source: number;
  kind: string;
  /** Only a use in a script has these. */
  line?: number;
  scene?: string | null;
  quote?: string;
}

/** Uses are references like those of cues, with a label. */
export function storeUses(db: Database, uses: StoredUse[]): void {
  const insert = statement(db, 'INSERT INTO refs VALUES (NULL, ?, ?, ?, NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  for (const { source, kind, owner, role, line, targetKind, target, label, material, scene, quote } of uses) {
    insert.run(source, kind, owner, role, line, targetKind, target, label, fold(label), material, scene, quote);
  }
}
