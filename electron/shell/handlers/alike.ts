import type { Handlers } from '../../../shared/api.ts';
import { firstSoundOf, nearDuplicates, traitsFor } from '../../library/library.ts';
import type { AudioLookup } from '../audio-lookup.ts';
import type { Desk } from '../desk.ts';

export function alikeHandlers(desk: Desk, lookup: AudioLookup): Handlers<'traits' | 'near'> {
  return {
    traits: (chosen) =>
      lookup.retrying(async () => {
        // The list doesn't wait for the fingerprints: it is put in order again as they come.
        if (desk.install.phase.name === 'cancelled') desk.refresh(true);
        const id = desk.install.readNow(firstSoundOf, chosen) ?? chosen;
        return { id, name: lookup.side(id).name, traits: await traitsFor(desk.install, lookup.audio(id)) };
      }),
    async near() {
      const sets = await desk.install.read(nearDuplicates);
      // The items can change with no indexing under way, as they do when a mod is laid over them.
      if (!sets && desk.install.phase.name === 'ready') desk.refresh();
      return sets;
    },
  };
}
