import type { Handlers, Input } from '../../../shared/api.ts';
import type { Diff } from '../../../shared/diff.ts';
import { filterChanges, filterFindings, filterRows, lineText } from '../../../shared/query/filter-rows.ts';
import {
  causeOf,
  diffInstalls,
  diffReport,
  findingsReport,
  listsReport,
  prepareQuery,
  search,
  soundRows,
  soundsMatching,
  transcriptReport,
} from '../../library/library.ts';
import type { AudioLookup } from '../audio-lookup.ts';
import type { Desk, Opened } from '../desk.ts';
import { choose, chooseSavePath } from '../dialogs.ts';

type Names = 'compare' | 'side' | 'chooseAudioFile' | 'findSide' | 'diff' | 'saveReport';

const MOST_CHOICES = 50;

export function compareHandlers(desk: Desk, lookup: AudioLookup): Handlers<Names> {
  let lastDiff: Diff = { overlay: false, unchanged: 0, changes: [] };
  let lastSides: unknown[] = [];
  let lastTitles = { a: '', b: '' };
  let compared: Opened | undefined;
  /** The install that the shown one was last compared with, while that is still open. */
  const second = (): Opened | undefined => desk.opened.find((opened) => opened === compared);

  async function reportText({
    report,
    format,
    filter = { scope: '', query: '' },
  }: Input<'saveReport'>): Promise<string> {
    if (report === 'diff') {
      return diffReport({ ...lastDiff, changes: filterChanges(lastDiff.changes, filter) }, format, lastTitles);
    }
    const install = await desk.upToDate();
    if (report === 'findings') return findingsReport(filterFindings(await desk.mod.findings(), filter), format);
    if (report === 'transcript') {
      const level = filter.scope ? Number(filter.scope) : null;
      return transcriptReport(
        filterRows(await install.readInWorker('transcript', level), filter.query, lineText),
        format,
      );
    }
    await prepareQuery(install, Object.values(report).flat().join(' '));
    const lists = await install.read((db) =>
      Object.entries(report).map(([name, queries]) => [name, soundsMatching(db, { queries })]),
    );
    return listsReport(Object.fromEntries(lists), format);
  }

  return {
    async compare({ a, b }) {
      await Promise.all([lookup.files.fresh(a), lookup.files.fresh(b)]);
      const comparison = await lookup.retrying(() =>
        desk.pools.drawing.run('compareAudio', { a: lookup.audio(a), b: lookup.audio(b) }),
      );
      return { a: lookup.side(a), b: lookup.side(b), comparison };
    },
    side: (id) => lookup.side(id),
    async chooseAudioFile() {
      const path = await choose('audio');
      return path === null ? null : (await lookup.files.add(path)).id;
    },
    findSide({ query, other }) {
      const { install } = (other && second()) || desk;
      return install.read((db) => soundRows(db, search(db, { queries: [query] }).ids.slice(0, MOST_CHOICES)));
    },
    async diff({ source, swapped: asked }) {
      const address = source === null ? second()?.address : await desk.places.resolve(source);
      if (!address) return null;
      return desk.tasks.run('diff', async (job) => {
        const { install } = desk;
        const other = (source === null && second()) || (await desk.find(address, job));
        try {
          await Promise.all([install.update(job), other.install.update(job)]);
          const swapped = asked ?? (install.overview.partial && !other.install.overview.partial);
          const [a, b] = swapped ? [other.install, install] : [install, other.install];
          // An install has a new overview whenever its items change.
          if (lastSides[0] !== a.overview || lastSides[1] !== b.overview) lastDiff = await diffInstalls(a, b, job);
          lastSides = [a.overview, b.overview];
          lastTitles = { a: a.title, b: b.title };
          if (compared && compared !== other) desk.putAway(compared);
          desk.add((compared = other));
          return { ...lastDiff, swapped, other: desk.places.describe(other.address).name };
        } catch (error) {
          if (other !== second()) desk.putAway(other);
          if (job.signal.aborted) return null;
          throw error;
        }
      });
    },
    async saveReport(input) {
      const path = await chooseSavePath(typeof input.report === 'string' ? input.report : 'duplicates', input.format);
      if (path === null) return null;
      await desk.pools.bulk
        .run('writeText', { path, overwrite: true, text: await reportText(input) })
        .catch((error) => {
          throw new Error(`${path} was not written: ${causeOf(error)}.`);
        });
      return path;
    },
  };
}
