import { basename, join } from 'node:path';
import type { Finding } from '../../../shared/findings.ts';
import type { Remark } from '../../../shared/mod/report.ts';
import type { Job } from '../job.ts';
import type { OpenInstall } from '../open-install.ts';
import { soundNamesOf } from './game.ts';
import type { Overlay } from './overlay.ts';
import { entriesOf, isLoaded } from './package-files.ts';
import { packageFindings, type Inspected } from './package-rules.ts';
import { playedSounds } from './queries.ts';

/** Reading a `.oni` file's sound is about this much work. */
const FILE_BYTES = 100_000;

/** What is wrong with the mod itself. `install` has it laid over. */
export async function modFindings(install: OpenInstall, overlay: Overlay, job: Job = {}): Promise<Finding[]> {
  const { folder, game, plan } = overlay;
  if (plan) return plan.report.remarks.flatMap((remark) => projectFinding(basename(folder.path), remark));

  const entries: Inspected[] = entriesOf(folder.files, game);
  await install.context.pool.all(
    'inspectPackageSound',
    entries.filter(({ tag }) => tag === 'SNDD'),
    {
      ...job,
      step: 'reading',
      bytes: () => FILE_BYTES,
      input: ({ file }) => join(folder.path, file),
      // The index has already found the damage in what the game loads.
      done: (entry, { storedFor, damage }) =>
        Object.assign(entry, { storedFor, damage: isLoaded(entry, game.platform) ? undefined : damage }),
    },
  );
  return packageFindings(folder, entries, soundNamesOf(game), await install.read(playedSounds));
}

function projectFinding(project: string, { severity, file: own, row, message }: Remark): Finding[] {
  if (severity === 'note') return [];
  const file = `${project}/${own}`;
  const effect = severity === 'error' ? "The package can't be built." : '';
  return [{ severity, rule: 'project', message, effect, kind: 'file', name: file, file, line: row, id: null }];
}
