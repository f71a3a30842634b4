import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { worstFirst } from '../../../shared/findings.ts';
import { contentsOf, errorsOf, type Built, type ModReport, type Remark } from '../../../shared/mod/report.ts';
import type { Identity } from '../../../shared/mod/settings.ts';
import type { Job } from '../job.ts';
import { retrying, type OpenInstall } from '../open-install.ts';
import { PLATFORMS } from './package-files.ts';
import { planMod } from './plan.ts';
import { listModFolder } from './project-files.ts';
import { readProject } from './project.ts';
import { remark } from './remark.ts';
import { stage } from './stage.ts';
import { workshopFor } from './workshop.ts';

/** What is given here takes the place of what `mod.json` says. */
export interface BuildOptions extends Identity {
  out: string;
  dryRun?: boolean;
}

/** Writes a project's package for Windows and the Mac, unless an error blocks that. `install` has no overlay. */
export async function buildMod(
  install: OpenInstall,
  folder: string,
  options: BuildOptions,
  job: Job = {},
): Promise<Built> {
  const project = await readProject(await listModFolder(folder, job.signal));
  const shop = workshopFor(project.path, install);
  const plan = await retrying([install], async () =>
    planMod(project, await install.readInWorker('readGame'), shop, job, options),
  );
  const { report } = plan;
  const path = resolve(options.out, report.folder);
  const obstacle = await shop.pool.run('packageObstacle', path);
  const empty = contentsOf(report) === '' && errorsOf(report).length === 0;
  const remarks = worstFirst([
    ...(obstacle ? [remark('error', report.folder, obstacle)] : []),
    ...(empty
      ? [
          remark(
            'error',
            basename(project.path),
            'The project changes nothing in the game, so there is nothing to build.',
          ),
        ]
      : []),
    ...report.remarks,
    ...(await namesakes(options.out, report)),
  ]);
  const written = !options.dryRun && errorsOf({ remarks }).length === 0;
  if (written) await stage(plan, { path, platforms: PLATFORMS }, shop, job, 'placePackage');
  return { ...report, remarks, path, written };
}

/** A mod that was renamed leaves its earlier package, which is not ours to remove. */
async function namesakes(out: string, { number, folder }: ModReport): Promise<Remark[]> {
  const entries = await readdir(out, { withFileTypes: true }).catch(() => []);
  return entries
    .filter((entry) => entry.isDirectory() && entry.name.startsWith(String(number)))
    .filter(({ name }) => name.toLowerCase() !== folder.toLowerCase())
    .map(({ name }) =>
      remark('warning', folder, `${join(out, name)} has the same number. The installer needs only one of the two.`),
    );
}
