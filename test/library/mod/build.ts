import { join } from 'node:path';
import { loadMods } from '../../../electron/library/library.ts';
import { tempFolder } from '../../helpers.ts';
import { contentsOf, open } from '../open.ts';
import { writeProject } from './project.ts';

export const { buildMod, modFindings, OpenMod, prepareOverlay } = await loadMods();

/** Builds a project, given as its folder or as its files. */
export const build = (install, project, { job, ...options } = {}) =>
  buildMod(
    install,
    typeof project === 'string' ? project : writeProject(project),
    { out: tempFolder(), ...options },
    job,
  );

/** What one of a package's three folders holds, as the product's reader sees it. */
export const readBack = async ({ path }, folder, options) => contentsOf(await open(join(path, 'oni', folder), options));

export const said = ({ remarks }, severity) =>
  remarks
    .filter((one) => one.severity === severity)
    .map(({ file, row, message }) => `${file}${row ? `:${row}` : ''}: ${message}`);

/** Opens an install with a mod laid over it. */
export async function openWith(path, mod, options) {
  const install = await open(path, options);
  const overlay = await prepareOverlay(install, mod);
  await install.change(overlay.tree);
  return Object.assign(install, { findings: () => modFindings(install, overlay) });
}
