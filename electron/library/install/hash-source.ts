import { checkData } from '../../../shared/audio/decode.ts';
import { Damage } from '../../../shared/formats/damage.ts';
import { Stale } from '../errors.ts';
import { scratchBytes } from '../workers/scratch.ts';
import { audioRef, hashOf } from './audio.ts';
import type { CopyFact } from './facts.ts';
import { withGameFiles } from './game-files.ts';
import { hasChanged, type Source } from './sources.ts';

export type Hashed = { hash: string } | { damage: string };

/** Hashes copies and checks their data, so that a damaged sound is known before anything plays or exports it. */
export function hashCopies({ source, copies }: { source: Source; copies: CopyFact[] }): Hashed[] {
  const hashed = withGameFiles((open) =>
    copies.map((copy) => {
      const { path, offset, size, format } = audioRef(source, copy);
      const bytes = open(path).readInto(scratchBytes(size), offset);
      try {
        checkData(format, bytes);
        return { hash: hashOf(format, bytes) };
      } catch (error) {
        if (error instanceof Damage) return { damage: error.message };
        throw error;
      }
    }),
  );
  // Old tables over new audio would give names to the wrong bytes, with hashes that vouch for them.
  if (hasChanged(source)) throw new Stale(source.path, 'its file changed while it was being read');
  return hashed;
}
