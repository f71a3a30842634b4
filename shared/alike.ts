import type { ItemHandle } from './model.ts';

/** A sound or a file that others are compared with. */
export interface Likened {
  id: number;
  name: string;
  traits: number[];
}

/** The sounds that hold one recording, in more than one audio. A partner is the hash of one that the comparer confirmed. */
export type NearSet = (ItemHandle & { hash: string; partner: string })[];
