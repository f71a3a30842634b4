import type { NewSound } from '../../../shared/mod/settings.ts';
import type { Remark } from '../../../shared/mod/report.ts';
import { withoutAif } from '../../../shared/text.ts';
import { cueKey, type Game } from './game.ts';
import { cuesFor } from './new-cues.ts';
import type { Project } from './project.ts';
import { remark } from './remark.ts';

/** The new sounds that `mod.json` declares, by their whole names. */
export function additionsOf({ settings, settingsFile }: Project, game: Game, remarks: Remark[]): Map<string, NewSound> {
  const additions = new Map<string, NewSound>();
  for (const [given, sound] of Object.entries(settings.newSounds)) {
    const name = `${withoutAif(given)}.aif`;
    const clash = clashOf(name, sound, game, additions.keys());
    if (clash) remarks.push(remark('error', settingsFile, clash, { sound: name }));
    else additions.set(name, sound);
  }
  return additions;
}

/** Why a new sound can't have this name. Scripts ignore case, so names that differ only in case clash. */
export function clashOf(name: string, { use }: NewSound, game: Game, added: Iterable<string>): string | null {
  const plain = withoutAif(name).toLowerCase();
  const sound = [...game.sounds.keys(), ...added].find((other) => withoutAif(other).toLowerCase() === plain);
  const keys = cuesFor(name, use, 1).map(({ fields }) => cueKey(fields.kind, plain));
  const cue = game.cues.find((other) => keys.includes(cueKey(other.fields.kind, other.name.toLowerCase())));
  const taken = sound ? `sound ${sound}` : cue && `${cue.fields.kind} ${cue.name}`;
  return taken ? `The new sound ${name} would take the name of the ${taken}. Give it another name.` : null;
}
