import type { CueRow, SoundRow } from '../../shared/model.ts';
import { parseQuery } from '../../shared/query/parse.ts';
import { matcher } from '../../shared/query/pattern.ts';
import { fold } from '../../shared/text.ts';
import { prepareQuery, rowsWithIds, search, type Job, type OpenInstall } from '../library/library.ts';
import { say } from './output.ts';

/** What a query finds. A value that a field can't have is an error; so is a missing one, unless `lenient`. */
export async function rowsMatching(
  install: OpenInstall,
  query: string,
  job: Job,
  lenient = false,
): Promise<(SoundRow | CueRow)[]> {
  await prepareQuery(install, query, job);
  const { ids, ignored } = await install.read(search, { queries: [query] });
  for (const term of ignored) {
    if (lenient && /:[<>=]*$/.test(term)) say(`${term} has no value, and is ignored.`);
    else throw new Error(`${term} needs a value that the field can have. See oni-sounds help search.`);
  }
  const collections = [...install.context.user.collections.keys()].map(fold);
  for (const term of parseQuery(query).flat()) {
    const unknown = term.field === 'collection' && term.value && !collections.some(matcher(term, true));
    if (unknown) say(`There is no collection named ${term.value}.`);
  }
  return (await install.read(rowsWithIds, ids)).filter((row): row is SoundRow | CueRow => {
    if (row.kind === 'lost')
      say(`${row.name} was kept, but this install doesn't have that ${row.hash ? 'audio' : row.was}.`);
    return row.kind !== 'lost';
  });
}
