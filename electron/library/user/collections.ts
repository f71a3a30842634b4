import type { Kind } from '../../../shared/model.ts';

/**
 * A kept sound or cue. A sound is known by its name and audio, and a cue by its name alone. So an entry outlives the
 * index and follows a moved install, and a cue stays kept when a mod changes its settings.
 */
export interface Entry {
  kind: Kind;
  name: string;
  /** Empty for a cue. */
  hash: string;
}

/** Each collection's entries. */
export type Collections = ReadonlyMap<string, ReadonlySet<Entry>>;
