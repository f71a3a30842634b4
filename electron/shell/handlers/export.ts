import { shell } from 'electron';
import type { Handlers } from '../../../shared/api.ts';
import type { ExportSummary } from '../../../shared/export.ts';
import { sceneKey } from '../../../shared/transcript.ts';
import {
  exportScenes,
  exportSounds,
  filesToDrag,
  newSummary,
  previewExport,
  renderCues,
  renderToDrag,
  sceneExport,
  type Job,
  type OpenInstall,
} from '../../library/library.ts';
import { choose } from '../dialogs.ts';
import type { Desk } from '../desk.ts';
import { startDrag } from '../drag.ts';

type Names =
  | 'chooseExportFolder'
  | 'previewExport'
  | 'export'
  | 'previewScene'
  | 'exportScene'
  | 'render'
  | 'showExport'
  | 'drag'
  | 'dragCue';

const PREVIEW_PATHS = 200;

export function exportHandlers(desk: Desk): Handlers<Names> {
  const { tasks, places } = desk;

  /** Runs the export on the files as they are now. A cancel may come before it has begun. */
  function exporting(work: (install: OpenInstall, job: Job) => Promise<ExportSummary>): Promise<ExportSummary> {
    return tasks.run('export', async (job) => {
      try {
        return await work(await desk.upToDate(job), job);
      } catch (error) {
        if (job.signal.aborted) return { ...newSummary(places.exportFolder), cancelled: true };
        throw error;
      }
    });
  }

  return {
    async chooseExportFolder() {
      const folder = await choose('exportFolder', places.exportFolder);
      if (folder) desk.user.setSetting('exportFolder', folder);
      desk.announce();
    },
    previewExport: ({ what, options }) => previewExport(desk.install, what, options, PREVIEW_PATHS),
    export: ({ what, options }) =>
      exporting((install, job) => exportSounds(install, what, places.exportFolder, options, job)),
    async previewScene(scene) {
      const { ids, options } = await planScene(desk.install, scene, false);
      const preview = await previewExport(desk.install, ids, options);
      return { ...preview, paths: preview.paths.sort() };
    },
    exportScene: ({ scene, overwrite }) =>
      exporting(async (install, job) =>
        exportScenes(install, await planScene(install, scene, overwrite), places.exportFolder, job),
      ),
    render: ({ ids, ...take }) =>
      exporting((install, job) => renderCues(install, ids, { ...take, folder: places.exportFolder }, job)),
    async showExport() {
      const failure = await shell.openPath(places.exportFolder);
      if (failure) throw new Error(`Can't show ${places.exportFolder}: ${failure}`);
    },
    drag: async ({ ids, range, ...conversion }) =>
      startDrag(await filesToDrag(desk.install, ids, desk.home.dragged, range, conversion)),
    dragCue: async ({ id, ...take }) => startDrag([await renderToDrag(desk.install, id, desk.home.dragged, take)]),
  };
}

async function planScene(
  install: OpenInstall,
  scene: string,
  overwrite: boolean,
): Promise<ReturnType<typeof sceneExport>> {
  return sceneExport(await install.readInWorker('transcript'), (entry) => sceneKey(entry) === scene, overwrite);
}
