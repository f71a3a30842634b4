import { dirname, extname, join } from 'node:path';
import type { ProjectEdit } from '../../../shared/mod/api.ts';
import { MOD_LIMITS } from '../../../shared/mod/limits.ts';
import type { ModSound } from '../../../shared/mod/report.ts';
import type { NewSound } from '../../../shared/mod/settings.ts';
import { decibelText, withoutAif } from '../../../shared/text.ts';
import { safeName } from '../export/file-name.ts';
import { clashOf } from './additions.ts';
import { EditDraft } from './draft.ts';
import type { Game } from './game.ts';
import type { Plan } from './plan.ts';
import { subtitleObstacle } from './subtitle-edits.ts';

/** Gives a dropped file by its id. A video's sound enters the project as the WAV file that was made of it. */
export type FileOf = (file: number) => { name: string; readable: string };

/** What an edit in the app does to a project, and a sentence that says so. */
export function draftEdit(edit: ProjectEdit, plan: Plan, game: Game, fileOf: FileOf): [EditDraft, string] {
  const draft = new EditDraft(plan.project, game);

  function put(sound: string, file: number): void {
    const [earlier = ''] = draft.removeFiles(sound);
    draft.removeStray(fileOf(file).readable);
    // The plain name may fit another sound as well.
    const plain = draft.names.named(withoutAif(sound)).length <= 1;
    const name = safeName(plain ? withoutAif(sound) : `SNDD${sound}`) + extname(fileOf(file).readable).toLowerCase();
    draft.add.push({ from: fileOf(file).readable, to: join(plan.project.path, dirname(earlier), name) });
    draft.setGain(sound, 0);
  }

  function addNew(given: string, sound: NewSound, file: number): string {
    const name = `${withoutAif(given)}.aif`;
    const obstacle =
      clashOf(name, sound, game, Object.keys(draft.settings.newSounds)) ||
      subtitleObstacle(withoutAif(name), sound.subtitle ?? '', game.encoding);
    if (obstacle) throw new Error(obstacle);
    draft.settings.newSounds[name] = sound;
    put(name, file);
    return name;
  }

  switch (edit.kind) {
    case 'replace':
      if (draft.names.named(edit.sound).length === 0) throw new Error(`A mod can't replace ${edit.sound}.`);
      put(edit.sound, edit.file);
      return [draft, `Replaced ${edit.sound} with ${fileOf(edit.file).name}.`];
    case 'add':
      return [draft, `Added ${addNew(edit.sound, { use: edit.use, subtitle: edit.subtitle }, edit.file)}.`];
    case 'remove':
      draft.removeSound(edit.sound);
      return [draft, `Took ${edit.sound} out of the mod.`];
    case 'gain':
      draft.setGain(edit.sound, edit.gain);
      return [draft, `The gain of ${edit.sound} is ${decibelText(edit.gain)}.`];
    case 'matchLoudness': {
      const { gain, limited } = matchingGain(plan.report.sounds.find(({ name }) => name === edit.sound));
      draft.setGain(edit.sound, gain);
      const outcome = limited ? 'is as loud as it can be without clipping' : 'is as loud as the original';
      return [draft, `With a gain of ${decibelText(gain)}, ${edit.sound} ${outcome}.`];
    }
    case 'group':
      for (const { sound, file } of edit.variations) addNew(sound, { use: 'variation' }, file);
      draft.setGroup(edit.group, edit.edit);
      return [draft, edit.edit ? `Changed group ${edit.group}.` : `Group ${edit.group} is the game's again.`];
    case 'identity':
      Object.assign(draft.settings, edit.identity);
      return [draft, "Changed the mod's name, number and author."];
  }
}

function matchingGain(sound: ModSound | undefined): { gain: number; limited: boolean } {
  if (!sound || sound.originalLoudness === null) throw new Error('Only a replacement has an original to match.');
  const wanted = sound.originalLoudness - sound.loudness;
  const headroom = -sound.peak - 0.1;
  const gain = Math.max(-MOD_LIMITS.gain, Math.min(MOD_LIMITS.gain, sound.gain + Math.min(wanted, headroom)));
  return { gain: Number(gain.toFixed(1)), limited: wanted > headroom };
}
