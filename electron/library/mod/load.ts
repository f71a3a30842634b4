export type { OpenMod } from './open-mod.ts';
export type { Overlay } from './overlay.ts';

/** Mods bring in several libraries, which no other command should wait for. */
export function loadMods(): Promise<typeof import('./mod.ts')> {
  return import('./mod.ts');
}
