/** A transcript as files: its table for a translator, and a scene's audio. */
import { posix } from 'node:path';
import { DEFAULT_EXPORT, type ExportOptions, type ExportSummary } from '../../../shared/export.ts';
import { withoutAif } from '../../../shared/text.ts';
import { sceneKey, TRANSCRIPT_COLUMNS, transcriptRows, type TranscriptEntry } from '../../../shared/transcript.ts';
import type { Job } from '../job.ts';
import type { OpenInstall } from '../open-install.ts';
import { toCsv } from './csv.ts';
import { exportSounds } from './export-sounds.ts';
import { pathKey, safeName } from './file-name.ts';
import { toJson, type ReportFormat } from './report.ts';

export function transcriptReport(entries: TranscriptEntry[], format: ReportFormat): string {
  const rows = transcriptRows(entries);
  return format === 'json' ? toJson(rows) : toCsv(TRANSCRIPT_COLUMNS, rows);
}

export interface ScenePlan extends Pick<ExportSummary, 'leftOut'> {
  ids: number[];
  options: ExportOptions;
}

/**
 * What to give `exportSounds` for the picked scenes: a folder for each, with its lines numbered in order. A missing
 * line keeps its number, and folder names are chosen with all scenes in mind. So a file's path doesn't depend on
 * damage, or on which scenes are picked.
 */
export function sceneExport(
  entries: TranscriptEntry[],
  isPicked: (entry: TranscriptEntry) => boolean,
  overwrite: boolean,
): ScenePlan {
  const paths = new Map<number, string[]>();
  const taken = new Map<string, number>();
  const spoken = entries.filter(({ kind }) => kind !== 'music');
  for (const lines of Map.groupBy(spoken, sceneKey).values()) {
    const wanted = folderOf(lines[0]);
    const earlier = taken.get(pathKey(wanted)) ?? 0;
    taken.set(pathKey(wanted), earlier + 1);
    const folder = earlier === 0 ? wanted : `${wanted} (${earlier + 1})`;
    const digits = Math.max(2, String(lines.length).length);
    lines.forEach((line, i) => {
      if (!line.soundLink || !isPicked(line)) return;
      const { id, name } = line.soundLink;
      const path = `${folder}/${String(i + 1).padStart(digits, '0')}_${safeName(withoutAif(name))}.wav`;
      if (!paths.get(id)?.push(path)) paths.set(id, [path]);
    });
  }
  const silent = new Set(spoken.flatMap((line) => (isPicked(line) && !line.soundLink && line.cue) || []));
  return {
    ids: [...paths.keys()],
    options: { ...DEFAULT_EXPORT, overwrite, paths },
    leftOut: Array.from(silent, (name) => ({ name, cause: 'its sound is missing or damaged' })),
  };
}

export async function exportScenes(
  install: OpenInstall,
  { ids, options, leftOut }: ScenePlan,
  folder: string,
  job: Job,
): Promise<ExportSummary> {
  const summary = await exportSounds(install, ids, folder, options, job);
  return { ...summary, leftOut: [...leftOut, ...summary.leftOut] };
}

function folderOf({ level, file, scene }: TranscriptEntry): string {
  const name = scene ?? (file === null ? 'no-script' : posix.basename(file));
  return `${level === null ? 'no-level' : `level${level}`}/${safeName(name)}`;
}
