import type { UserKind } from '../formats/uses/use.ts';

/** One owner and role, in all the levels that have it. A script's owner is its file, and its role is the command. */
export interface Use {
  kind: UserKind | 'script';
  owner: string;
  role: string;
  label: string;
  levels: number[];
}

export interface UseInfo extends Use {
  /** A script's statement as it is written. */
  quote: string | null;
}

/** The kinds of user in plain words, in the order in which they are shown. */
export const FAMILIES = {
  Characters: ['ONCC', 'SABD', 'NEUT'],
  Animations: ['TRAM'],
  Impacts: ['ONIE'],
  Doors: ['DOOR'],
  Weapons: ['ONWC', 'TURR'],
  Particles: ['PAR3'],
  Places: ['SNDG', 'TRIG'],
  'Game events': ['ONGS'],
  Scripts: ['script'],
} satisfies Record<string, Use['kind'][]>;
export type Family = keyof typeof FAMILIES;

export const USER_NAMES: Record<Use['kind'], string> = {
  ONCC: 'character',
  SABD: 'character variant',
  NEUT: 'conversation',
  TRAM: 'animation',
  ONIE: 'impact',
  DOOR: 'door',
  ONWC: 'weapon',
  TURR: 'turret',
  PAR3: 'particle',
  SNDG: 'sound volume',
  TRIG: 'laser',
  ONGS: 'game settings',
  script: 'script',
};

/** Leaves out the families that have none of the uses, and keeps the order within each. */
export function byFamily<T extends Pick<Use, 'kind'>>(uses: T[]): [Family, T[]][] {
  return (Object.entries(FAMILIES) as [Family, string[]][])
    .map(([family, kinds]): [Family, T[]] => [family, uses.filter(({ kind }) => kinds.includes(kind))])
    .filter(([, members]) => members.length > 0);
}

/** The game's program names a few cues itself, so we must not say "never played". */
export const UNREFERENCED = "Not named in the game's data";

/** What it means that nothing names an item, which depends on how much of the game was read. */
export function unreferencedDoubt({ partial, problems }: { partial: boolean; problems: number }): string {
  if (partial) return 'This is not a whole game, so the rest of the game may play it.';
  if (problems > 0) return 'Some of the data could not be read, and that part may play it.';
  return 'It may be cut content, or one of the few that the program itself plays.';
}

/** A script's path without IGMD, which is the same for every script. */
export function scriptName(file: string): string {
  return file.replace(/^(.*\/)?IGMD\//i, '');
}
