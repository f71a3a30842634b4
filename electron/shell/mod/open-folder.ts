import { basename } from 'node:path';
import { loadMods } from '../../library/library.ts';
import type { Desk } from '../desk.ts';
import { emit } from '../ipc.ts';

/** Opens a folder that the user dropped or chose. A project is laid over the shown install, and all else is an install. */
export async function openFolder(desk: Desk, path: string): Promise<void> {
  if (!(await (await loadMods()).looksLikeProject(path))) return desk.open(path);
  if (!desk.shown)
    throw new Error(`${basename(path)} has no game data. To use it as a mod's project, open the game first.`);
  await desk.mod.open(path);
  const state = await desk.mod.state();
  emit('mod', state && { ...state, justOpened: true });
}
