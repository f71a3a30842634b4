import { basename } from 'node:path';
import type { Recipe } from '../../../shared/audio/for-game.ts';
import type { NewUse } from '../../../shared/mod/limits.ts';
import type { Remark } from '../../../shared/mod/report.ts';
import type { NewSound } from '../../../shared/mod/settings.ts';
import { cueKey, isGroup, type Game, type GameSound } from './game.ts';
import type { Project } from './project.ts';
import { remark } from './remark.ts';
import type { SoundNames } from './sound-names.ts';
import { channelsFor } from './speed.ts';
import type { Way } from './ways.ts';

/** An audio file of the project, and the sound that it is named after. */
export interface Candidate {
  file: string;
  name: string;
  /** Other sounds that the file's name fits as well. */
  rivals: string[];
  added: NewUse | null;
  originals: GameSound[];
  /** The sound whose place it takes, or for a variation, one of the sounds that it joins. */
  model: GameSound | undefined;
  ways: Way[];
  recipe: Recipe;
}

export interface Known {
  game: Game;
  names: SoundNames;
  additions: Map<string, NewSound>;
  waysOf: (sound: string) => Way[];
}

export function candidatesOf(project: Project, known: Known, remarks: Remark[]): Candidate[] {
  const { game, names, additions, waysOf } = known;
  const gains = gainsOf(project, names, remarks);
  const candidates = project.audio.flatMap((file): Candidate[] => {
    const [name, ...rivals] = names.ofFile(basename(file));
    if (name === undefined) {
      const hint = names.hint(basename(file).replace(/\.\w+$/, ''));
      const advice = 'Rename the file, move it out of the project, or list it under newSounds in mod.json.';
      remarks.push(remark('error', file, `No sound has this name.${hint} ${advice}`));
      return [];
    }
    const added = additions.get(name)?.use ?? null;
    const originals = [name, ...rivals].flatMap((one) => game.sounds.get(one) ?? []);
    const ways = waysOf(name);
    const model = added ? siblingOf(ways, game) : originals[0];
    const loop = added === 'music' || ways.some((way) => way.loop);
    const recipe = { channels: channelsOf(added, model, ways), gain: gains.get(name) ?? 0, loop };
    return [{ file, name, rivals, added, originals, model, ways, recipe }];
  });

  const withFile = new Set(candidates.map(({ name }) => name));
  const lacking = (sounds: Iterable<string>): string[] => [...sounds].filter((sound) => !withFile.has(sound));
  for (const sound of lacking(additions.keys())) {
    const message = `The new sound ${sound} has no audio file. Add a file of that name, or remove the entry.`;
    remarks.push(remark('error', project.settingsFile, message, { sound }));
  }
  for (const sound of lacking(gains.keys())) {
    const message = `The gain of ${sound} does nothing, because the project has no file for that sound.`;
    remarks.push(remark('warning', project.settingsFile, message, { sound }));
  }
  return candidates;
}

function gainsOf({ settings, settingsFile }: Project, names: SoundNames, remarks: Remark[]): Map<string, number> {
  const gains = new Map<string, number>();
  for (const [given, gain] of Object.entries(settings.gain)) {
    const [name] = names.named(given);
    const unknown = name === undefined && `A gain is given for ${given}, which is no sound.`;
    if (unknown) remarks.push(remark('error', settingsFile, `${unknown}${names.hint(given)}`));
    else if (gains.has(name)) remarks.push(remark('error', settingsFile, `${name} has two gains. Keep one of them.`));
    else gains.set(name, gain);
  }
  return gains;
}

function channelsOf(added: NewUse | null, model: GameSound | undefined, ways: Way[]): number | null {
  if (added === 'music') return null;
  const forImpulse = ways.some(({ under }) => under?.fields.kind === 'impulse');
  if (added && (added !== 'variation' || forImpulse)) return 1;
  if (model) return channelsFor(model.audio.format, ways);
  return !forImpulse && ways.at(0)?.group.fields.channels === 2 ? 2 : 1;
}

/** The first sound of the first group that plays a variation, as the game has that group. */
function siblingOf(ways: Way[], game: Game): GameSound | undefined {
  const key = ways.length > 0 && cueKey('group', ways[0].group.name);
  const group = game.cues.filter(isGroup).find(({ name }) => cueKey('group', name) === key);
  return group?.fields.permutations.flatMap(({ sound }) => game.sounds.get(sound) ?? []).at(0);
}
