import { stat } from 'node:fs/promises';
import { hasAudioExtension } from '../../../shared/formats/audio-files/extensions.ts';
import type { AudioFiles } from '../audio-files/audio-files.ts';
import type { Desk } from '../desk.ts';
import { isOwnDrag } from '../drag.ts';
import { openFolder } from '../mod/open-folder.ts';

const GAME_FILE = /\.(dat|raw|sep|oni|bsl)$/i;

/** Gives the id of a dropped audio or video file. Anything else is opened, and gives null. */
export async function takeDrop(desk: Desk, files: AudioFiles, path: string): Promise<number | null> {
  if (isOwnDrag(path)) return null;
  if ((await stat(path).catch(() => null))?.isDirectory()) return openFolder(desk, path).then(() => null);
  if (!GAME_FILE.test(path)) {
    // The content decides whether it is audio. If it is not, the extension only decides which error the user sees.
    const file = await files.add(path).catch((error) => (hasAudioExtension(path) ? Promise.reject(error) : null));
    if (file) return file.id;
  }
  desk.open(path);
  return null;
}
