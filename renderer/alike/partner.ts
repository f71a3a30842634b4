import { useNavigation } from '../app/navigation.ts';
import { CASES } from '../duplicates/locations.ts';
import { useNear } from './near.ts';

/** What the current list compares a sound with: the origin of a list of similar sounds, or a near duplicate. */
export function partnerOf(id: number): { id: number; name: string } | undefined {
  const { likened, scope } = useNavigation().here;
  if (likened) return likened.id === id ? undefined : likened;
  return scope === CASES.near.scope ? useNear().othersOf(id).at(0) : undefined;
}
