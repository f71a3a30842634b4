import { Cursor } from '../cursor.ts';
import { Damage } from '../damage.ts';
import { NAME_SIZE, use, type UseFact } from './use.ts';

const NEWEST_VERSION = 2;
const COMPONENTS = ['impact', 'damage', 'projectile'];
const MODIFIERS = ['any', 'heavy', 'medium', 'light'];
const NO_SOUND = 0xffffffff;

/** What sounds when something hits a material (ONIE). Footsteps are impacts too. */
export function readImpacts(chunk: Cursor): UseFact[] {
  const [version, impactCount, materialCount, particleCount, soundCount, entryCount] = Array.from({ length: 7 }, () =>
    chunk.u32(),
  );
  if (version > NEWEST_VERSION) {
    throw new Damage(`unknown version ${version} of impact effects (known: up to ${NEWEST_VERSION})`);
  }
  function table<Row>(count: number, size: number, read: (row: Cursor) => Row): Row[] {
    const rows = new Cursor(chunk.bytes(count * size), 'a table');
    return Array.from({ length: count }, (_, i) => read(rows.seek(i * size)));
  }
  const impacts = table(impactCount, 0x84, (row) => row.name(128));
  const materials = table(materialCount, 0x84, (row) => row.name(128));
  chunk.bytes(impactCount * 8 + particleCount * 0x54);
  const sounds = table(soundCount, version < 2 ? 0x28 : 0x30, (row) => row.name(NAME_SIZE));

  return table(entryCount, 0x14, (row): UseFact[] => {
    const [impact, material, component, modifier] = [row.u16(), row.u16(), row.u16(), row.u16()];
    const sound = row.seek(row.position + 4).u32();
    if (sound === NO_SOUND) return [];
    const [owner, role] = [pick(impacts, impact, 'impact'), pick(COMPONENTS, component, 'component')];
    const cases = [component > 0 && role, modifier > 0 && pick(MODIFIERS, modifier, 'modifier')].filter(Boolean);
    const surface = pick(materials, material, 'material');
    const label = `${owner} on ${surface}${cases.length > 0 ? ` (${cases.join(', ')})` : ''}`;
    return [{ ...use('ONIE', owner, role, 'impulse', pick(sounds, sound, 'sound'), label), material: surface }];
  }).flat();
}

function pick(names: string[], index: number, what: string): string {
  if (index >= names.length) throw new Damage(`an entry names ${what} ${index}, and there are only ${names.length}`);
  return names[index];
}
