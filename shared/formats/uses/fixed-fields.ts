import type { Instance } from '../instance-file.ts';
import { NAME_SIZE, use, type TargetKind, type UseFact } from './use.ts';

interface Field {
  offset: number;
  targetKind: TargetKind;
  role: string;
}

const GAME_EVENTS: Record<number, string> = {
  4: 'hypo used',
  6: 'inventory full',
  7: 'ammo received',
  8: 'cell received',
  9: 'hypo received',
  10: 'mission item received',
  11: 'compass target set',
  12: 'new objective',
  13: 'objective reminder',
  14: 'objective complete',
};
const SLOTS = Array.from({ length: 23 }, (_, slot) => GAME_EVENTS[slot] ?? `event ${slot}`);

/** The names that lie in the instance itself, in rising order. */
export const FIXED_FIELDS = {
  DOOR: names(0x1c, 'impulse', ['open', 'close']),
  TRIG: [...names(0x24, 'ambient', ['active']), ...names(0x44, 'impulse', ['triggered'])],
  TURR: names(0x61c, 'ambient', ['active']),
  ONWC: names(0x6d0, 'impulse', ['empty']),
  ONCC: [
    ...names(0x90, 'impulse', ['light hurt', 'medium hurt', 'heavy hurt', 'death']),
    ...names(0x2b4, 'ambient', ['taunt', 'alert', 'startle', 'check body', 'pursue', 'cover']),
    ...names(0x374, 'ambient', ['super punch', 'super kick', 'super 3', 'super 4']),
  ],
  ONGS: [...names(0x7d0, 'impulse', SLOTS.slice(0, 18)), ...names(0xa10, 'ambient', SLOTS.slice(18))],
};

export function readFixedFields(kind: keyof typeof FIXED_FIELDS, instance: Instance, owner: string): UseFact[] {
  const fields = FIXED_FIELDS[kind];
  const cursor = instance.read(fields[fields.length - 1].offset + NAME_SIZE);
  return fields.map(({ offset, role, targetKind }) =>
    use(kind, owner, role, targetKind, cursor.seek(offset).name(NAME_SIZE)),
  );
}

/** Names that follow one another from `start`. */
function names(start: number, targetKind: TargetKind, roles: string[]): Field[] {
  return roles.map((role, i) => ({ offset: start + i * NAME_SIZE, targetKind, role }));
}
