import type { Part } from '../playback/score.ts';
import type { CueFields } from './cues.ts';

/** A name in a cue that means a sound or another cue. */
export interface CueReference {
  role: Part | 'permutation' | 'alternate';
  /** A permutation's place in its group. */
  line: number | null;
  kind: 'sound' | 'group' | 'impulse';
  name: string;
}

const AMBIENT_PARTS = ['in', 'base1', 'base2', 'detail', 'out'] as const;

/** An empty name is no reference. */
export function referencesOf(fields: CueFields): CueReference[] {
  return namesIn(fields).filter(({ name }) => name !== '');
}

function namesIn(fields: CueFields): CueReference[] {
  if (fields.kind === 'group') {
    return fields.permutations.map(({ sound }, line) => ({ role: 'permutation', line, kind: 'sound', name: sound }));
  }
  if (fields.kind === 'ambient') {
    return AMBIENT_PARTS.map((role) => ({ role, line: null, kind: 'group', name: fields[role] }));
  }
  return [
    { role: 'main', line: null, kind: 'group', name: fields.group },
    { role: 'alternate', line: null, kind: 'impulse', name: fields.alternate },
  ];
}
