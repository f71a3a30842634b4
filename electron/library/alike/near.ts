import type { Database } from 'better-sqlite3';
import type { SoundRow } from '../../../shared/model.ts';
import { parseQuery } from '../../../shared/query/parse.ts';
import type { Job } from '../job.ts';
import type { OpenInstall } from '../open-install.ts';
import { conditionOf } from '../queries/filters.ts';
import { IS_NEAR, nearDuplicates } from '../queries/near.ts';
import { soundRows } from '../queries/rows.ts';

/** The sets of near duplicates, which are looked for first if need be. */
export async function findNearDuplicates(install: OpenInstall, job: Job = {}): Promise<SoundRow[][]> {
  await install.findNear(job);
  // There are none if another process has changed the index in between.
  return (await install.read(nearRows)) ?? findNearDuplicates(install, job);
}

/** Looks for near duplicates if the query asks for them. No other query waits for fingerprints. */
export async function prepareQuery(install: OpenInstall, query: string, job: Job = {}): Promise<void> {
  const terms = parseQuery(query).flat();
  if (terms.some((term) => conditionOf({ ...term, negated: false }, []) === IS_NEAR)) await install.findNear(job);
}

function nearRows(db: Database): SoundRow[][] | undefined {
  return nearDuplicates(db)?.map((set) =>
    soundRows(
      db,
      set.map(({ id }) => id),
    ),
  );
}
