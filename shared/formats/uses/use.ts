/** The kinds of user, by the tag that the game gives each. */
export type UserKind =
  'ONCC' | 'SABD' | 'NEUT' | 'TRAM' | 'ONIE' | 'DOOR' | 'ONWC' | 'TURR' | 'PAR3' | 'SNDG' | 'TRIG' | 'ONGS';

/**
 * A user can name only these two kinds of cue. Both may have the same name, so the user's field decides which is meant.
 */
export type TargetKind = 'ambient' | 'impulse';

/** One place in a level file that names a cue. */
export interface UseFact {
  kind: UserKind;
  owner: string;
  role: string;
  label: string;
  targetKind: TargetKind;
  target: string;
  /** What an impact hits. */
  material?: string;
}

export const NAME_SIZE = 32;

export function use(
  kind: UserKind,
  owner: string,
  role: string,
  targetKind: TargetKind,
  target: string,
  label = `${owner}: ${role}`,
): UseFact {
  return { kind, owner, role, label, targetKind, target };
}

/** No source states which kind of cue these fields name, so a cue of the other kind will do. */
export function isKindInferred(kind: string, role: string, targetKind: string): boolean {
  return kind === 'ONWC' || (kind === 'ONGS' && targetKind === 'ambient') || (kind === 'PAR3' && role === 'fly-by');
}
