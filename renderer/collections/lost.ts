import type { LostRow } from '../../shared/model.ts';
import { useFindings } from '../problems/store.ts';

const REASONS = {
  changed: { badge: 'changed', text: 'This install has a sound of that name, but with other audio.' },
  gone: { badge: 'not in this install', text: 'This install has nothing of that kind and name.' },
  hidden: { badge: 'not found', text: "It may be in a file that can't be read. See Problems." },
};

/** Why a collection's entry has no sound, in a few words and in a sentence. */
export function reasonOf({ name, reason }: LostRow): { badge: string; text: string } {
  return REASONS[useFindings().mayHide(name) ? 'hidden' : reason];
}
