import { existsSync } from 'node:fs';
import { hasAudioExtension } from '../../shared/formats/audio-files/extensions.ts';
import { withoutAif } from '../../shared/text.ts';

/** The game's names end in `.aif` too, so such a name means a file only if there is one. */
export function meansFile(name: string): boolean {
  return existsSync(name) ? /[./\\]/.test(name) : hasAudioExtension(withoutAif(name));
}
