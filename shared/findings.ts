/** What is wrong in an install, and how serious it is. */
import type { Kind } from './model.ts';

/** Something wrong in the data. It never stops the rest. */
export interface Problem {
  /** `file`: none of it could be read. `text`: a script, a subtitle or a level's title. */
  kind: 'sound' | 'cue' | 'user' | 'text' | 'file';
  file: string;
  level: number | null;
  /** Null where the whole file is affected. */
  name: string | null;
  cause: string;
}

export type Severity = 'error' | 'warning' | 'note';

export interface Finding {
  severity: Severity;
  rule: 'damaged' | 'missing' | 'channels' | 'stereo-impulse' | 'rate' | 'duration' | 'unused' | 'package' | 'project';
  kind: Kind | 'script' | 'user' | 'file';
  name: string;
  file: string;
  line: number | null;
  message: string;
  /** What the player would hear. */
  effect: string;
  id: number | null;
}

const SEVERITIES: Severity[] = ['error', 'warning', 'note'];

/** Those of one severity keep their order. */
export function worstFirst<T extends { severity: Severity }>(all: T[]): T[] {
  return SEVERITIES.flatMap((severity) => all.filter((one) => one.severity === severity));
}
