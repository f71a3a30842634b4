import { checkData } from '../../../shared/audio/decode.ts';
import { Damage } from '../../../shared/formats/damage.ts';
import { causeOf } from '../errors.ts';
import { scratchBytes } from '../workers/scratch.ts';
import { audioPath, hashOf } from './audio.ts';
import { unreadableFacts, type CopyFact, type Facts } from './facts.ts';
import { withGameFiles } from './game-files.ts';
import { readSource } from './read-source.ts';
import { hasChanged, type Source } from './sources.ts';

/** All that a source says. Each copy is hashed and checked, so damage is known before anything plays or exports it. */
export function readWithHashes(source: Source): Facts {
  if (source.unreadable) return unreadableFacts(source.unreadable);
  const facts = readSource(source);
  facts.copies = facts.copies.filter((copy) => {
    try {
      copy.hash = hashCopy(source, copy);
      return true;
    } catch (error) {
      facts.problems.push({
        kind: 'sound',
        name: copy.name ?? `SNDD instance ${copy.instance}`,
        cause: causeOf(error),
      });
      if (!(error instanceof Damage)) facts.unsettled = true;
      return false;
    }
  });
  // Old tables over new audio would give names to the wrong bytes, with hashes that vouch for them.
  return hasChanged(source) ? unreadableFacts('it changed while it was being read') : facts;
}

function hashCopy(source: Source, copy: CopyFact): string {
  const bytes = withGameFiles((open) => open(audioPath(source)).readInto(scratchBytes(copy.size), copy.offset));
  checkData(copy, bytes);
  return hashOf(copy, bytes);
}
