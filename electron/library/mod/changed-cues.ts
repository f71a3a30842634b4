import { changedFields } from '../../../shared/formats/cue-fields.ts';
import type { Permutation } from '../../../shared/formats/cues.ts';
import { rateName } from '../../../shared/audio/format.ts';
import type { Remark } from '../../../shared/mod/report.ts';
import type { Chosen } from './choose.ts';
import { isGroup, type Game, type NamedCue } from './game.ts';
import { cuesFor } from './new-cues.ts';
import { remark } from './remark.ts';
import { pitchDivisors } from './speed.ts';

/**
 * The cues that the package must hold: those of new sounds, the groups that the user edited, and the groups whose
 * pitch made up for an original's rate. `edited` has the game's cues in their order.
 */
export function changedCues(
  game: Game,
  edited: NamedCue[],
  chosen: Chosen[],
  remarks: Remark[],
): (NamedCue & { added: boolean })[] {
  const divisors = new Map<Permutation, number>();
  for (const { file, name, model, prepared, ways } of chosen) {
    if (!model) continue;
    const own = pitchDivisors(model.audio.format, prepared.channels, ways);
    own.forEach((divisor, permutation) => divisors.set(permutation, divisor));
    for (const group of new Set(ways.filter((way) => own.has(way.permutation)).map((way) => way.group.name))) {
      const message =
        `Group ${group} makes up for a sound of ${rateName(model.audio.format.rate)}. ` +
        'The package corrects its pitch, so that your sound is heard at its own speed.';
      remarks.push(remark('note', file, message, { sound: name }));
    }
  }

  const groups = edited.flatMap((cue, i) => {
    if (!isGroup(cue) || (cue === game.cues[i] && !cue.fields.permutations.some((one) => divisors.has(one)))) return [];
    const permutations = cue.fields.permutations.map((one) => slowed(one, divisors.get(one) ?? 1));
    const fields = { ...cue.fields, permutations };
    return changedFields(game.cues[i].fields, fields).length > 0 ? [{ name: cue.name, fields, added: false }] : [];
  });
  const added = chosen.flatMap(({ name, added, prepared }) => (added ? cuesFor(name, added, prepared.channels) : []));
  return [...groups, ...added.map((cue) => ({ ...cue, added: true }))];
}

function slowed(permutation: Permutation, divisor: number): Permutation {
  const { min, max } = permutation.pitch;
  return { ...permutation, pitch: { min: min / divisor, max: max / divisor } };
}
