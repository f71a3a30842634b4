import type { Handlers, Input } from '../../../shared/api.ts';
import type { Diff } from '../../../shared/diff.ts';
import type { Catalog } from '../../library/catalog/catalog.ts';
import { rowOf } from '../../library/catalog/rows.ts';
import { search } from '../../library/catalog/search.ts';
import { diffInstalls } from '../../library/compare/diff.ts';
import { causeOf } from '../../library/errors.ts';
import { diffReport, findingsReport, listsReport } from '../../library/export/report.ts';
import type { Audible } from '../audible.ts';
import { choose, chooseSavePath } from '../dialogs.ts';
import type { Session } from '../session.ts';

type Names = 'compare' | 'side' | 'chooseWav' | 'findSide' | 'diff' | 'saveReport';

const MOST_CHOICES = 50;

export function compareHandlers(session: Session, audible: Audible): Handlers<Names> {
  let lastDiff: Diff = { overlay: false, unchanged: 0, changes: [] };
  let compared: Catalog[] = [];

  async function reportText({ report, format }: Input<'saveReport'>): Promise<string> {
    const { library } = session;
    if (report === 'diff') return diffReport(lastDiff, format);
    if (report === 'findings') return findingsReport(await library.catalog.findings, format);
    const lists = Object.entries(report).map(([name, queries]) => {
      return [
        name,
        search(library, ...queries).found.flatMap((item) => (item.kind === 'sound' ? rowOf(item, library) : [])),
      ];
    });
    return listsReport(Object.fromEntries(lists), format);
  }

  return {
    async compare({ a, b }) {
      await Promise.all([session.hashed(), audible.refresh(a), audible.refresh(b)]);
      const comparison = await audible.retrying(() =>
        session.pools.drawing.run('compareAudio', { a: audible.audio(a), b: audible.audio(b) }),
      );
      return { a: audible.side(a), b: audible.side(b), comparison };
    },
    side: (id) => audible.side(id),
    async chooseWav() {
      const path = await choose('wav');
      return path === null ? null : audible.addWav(path);
    },
    findSide({ query, other }) {
      const { library } = (other && session.other) || session;
      const sounds = search(library, query).found.filter((item) => item.kind === 'sound');
      return sounds.slice(0, MOST_CHOICES).map((sound) => rowOf(sound, library));
    },
    async diff({ source, swapped: asked }) {
      const target = source === null ? session.other?.target : await session.places.resolve(source);
      if (!target) return null;
      return session.tasks.run('diff', async (job) => {
        const { library } = session;
        const other = (source === null && session.other) || (await session.find(target, job));
        try {
          await Promise.all([library.update(job), other.library.update(job)]);
          const swapped = asked ?? (library.catalog.partial && !other.library.catalog.partial);
          const [a, b] = swapped ? [other.library, library] : [library, other.library];
          if (compared[0] !== a.catalog || compared[1] !== b.catalog) lastDiff = await diffInstalls(a, b, job);
          compared = [a.catalog, b.catalog];
          session.other = other;
          return { ...lastDiff, swapped, other: session.places.describe(other.target).name };
        } catch (error) {
          if (job.signal.aborted) return null;
          throw error;
        } finally {
          // Its catalog stays in memory, and its index file opens again when needed.
          void other.library.close();
        }
      });
    },
    async saveReport(input) {
      const path = await chooseSavePath(typeof input.report === 'string' ? input.report : 'duplicates', input.format);
      if (path === null) return null;
      await session.hashed();
      await session.pools.bulk
        .run('writeText', { path, overwrite: true, text: await reportText(input) })
        .catch((error) => {
          throw new Error(`${path} was not written: ${causeOf(error)}.`);
        });
      return path;
    },
  };
}
