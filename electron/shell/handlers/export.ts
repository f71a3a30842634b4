import { nativeImage, shell } from 'electron';
import icon from '../../../build/icons/icon.png?asset';
import type { Handlers, Input } from '../../../shared/api.ts';
import type { ExportSummary } from '../../../shared/export.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { count } from '../../../shared/text.ts';
import type { Cue, Sound } from '../../library/catalog/items.ts';
import { search } from '../../library/catalog/search.ts';
import { filesToDrag } from '../../library/export/drag.ts';
import { exportSounds, previewExport } from '../../library/export/export-sounds.ts';
import { renderCues } from '../../library/export/render.ts';
import { newSummary } from '../../library/export/summary.ts';
import type { Job } from '../../library/job.ts';
import type { Library } from '../../library/library.ts';
import { choose } from '../dialogs.ts';
import type { Session } from '../session.ts';
import { currentWindow } from '../window.ts';

type Names = 'chooseExportFolder' | 'previewExport' | 'export' | 'render' | 'showExport' | 'drag';

const PREVIEW_PATHS = 200;
const DRAG_ICON_SIZE = 48;

export function exportHandlers(session: Session): Handlers<Names> {
  const { tasks, places } = session;

  /** Runs the export on the files as they are now. A cancel may come before it has begun. */
  function exporting(work: (library: Library, job: Job) => Promise<ExportSummary>): Promise<ExportSummary> {
    return tasks.run('export', async (job) => {
      try {
        const library = await session.hashed(job.signal);
        await library.update(job);
        return await work(library, job);
      } catch (error) {
        if (job.signal.aborted) return { ...newSummary(places.exportFolder), cancelled: true };
        throw error;
      }
    });
  }

  return {
    async chooseExportFolder() {
      const folder = await choose('exportFolder', places.exportFolder);
      if (folder) session.user.setSetting('exportFolder', folder);
      session.announce();
    },
    async previewExport({ what, options }) {
      const library = await session.hashed();
      const preview = await previewExport(library.catalog, soundsOf(library, what), options);
      return { ...preview, paths: preview.paths.slice(0, PREVIEW_PATHS) };
    },
    export: ({ what, options }) =>
      exporting(async (library, job) => {
        const summary = await exportSounds(library, soundsOf(library, what), places.exportFolder, options, job);
        return { ...summary, failed: [...summary.failed, ...leftOut(library, what)] };
      }),
    render: ({ ids, ...take }) =>
      exporting((library, job) => {
        const cues = ids
          .map((id) => library.catalog.item(id))
          .filter((item): item is Cue => item !== undefined && item.kind !== 'sound');
        return renderCues(library, cues, { ...take, folder: places.exportFolder }, job);
      }),
    async showExport() {
      const failure = await shell.openPath(places.exportFolder);
      if (failure) throw new Error(`Can't show ${places.exportFolder}: ${failure}`);
    },
    async drag({ ids, range }) {
      // The files must exist before the drag can start, and are never cleaned up.
      if (ids.length > LIMITS.dragged) throw new Error(`At most ${LIMITS.dragged} sounds can be dragged. Export more.`);
      const library = await session.hashed();
      const files = await filesToDrag(library, soundsOf(library, ids), session.home.dragged, range);
      const image = nativeImage.createFromPath(icon).resize({ width: DRAG_ICON_SIZE });
      if (files.length > 0) currentWindow()?.webContents.startDrag({ file: files[0], files, icon: image });
    },
  };
}

/** What was asked for and is not among the install's sounds: damaged ones are in no list, yet part of everything. */
function leftOut({ catalog }: Library, what: Input<'export'>['what']): ExportSummary['failed'] {
  if (Array.isArray(what)) {
    const gone = what.filter((id) => !catalog.item(id)).length;
    return gone > 0 ? [{ name: count(gone, 'selected sound'), cause: 'no longer in the install' }] : [];
  }
  if (what.queries.some((query) => query.trim())) return [];
  return catalog.problems
    .filter(({ kind }) => kind === 'sound' || kind === 'file')
    .map(({ file, name, cause }) => ({ name: name === null ? file : `${name} in ${file}`, cause }));
}

function soundsOf(library: Library, what: Input<'export'>['what']): Sound[] {
  return library.catalog.soundsOf(
    Array.isArray(what) ? what.map((id) => ({ id })) : search(library, ...what.queries).found,
  );
}
