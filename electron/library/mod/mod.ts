/** What the front door gives of mods, through `load.ts`. */
export { buildMod } from './build.ts';
export { modFindings } from './findings.ts';
export { OpenMod } from './open-mod.ts';
export { prepareOverlay } from './overlay.ts';
export { listModFolder, looksLikeProject } from './project-files.ts';
