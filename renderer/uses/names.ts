import { FAMILIES, scriptName, USER_NAMES } from '../../shared/uses/families.ts';
import type { User } from '../../shared/uses/users.ts';
import { useApp } from '../app/store.ts';

const { Characters, Animations, ...others } = FAMILIES;

/** An impact is listed under its material too, since people look for "footsteps on metal". */
export const SHELVES: Record<string, User['kind'][]> = { Characters, Animations, Materials: ['material'], ...others };

export function isFamily(scope: string): boolean {
  return Object.hasOwn(SHELVES, scope);
}

export function kindName({ kind }: Pick<User, 'kind'>): string {
  return kind === 'material' ? kind : kind === 'SNDG' ? 'sound volumes' : USER_NAMES[kind];
}

export function userName({ kind, name }: Pick<User, 'kind' | 'name'>): string {
  if (kind === 'SNDG') return useApp().levelName(name === '' ? null : Number(name));
  return kind === 'script' ? scriptName(name) : name;
}
