import { Cursor } from '../cursor.ts';
import { Damage } from '../damage.ts';
import type { Instance } from '../instance-file.ts';
import { readAnimation } from './animation.ts';
import { FIXED_FIELDS, readFixedFields } from './fixed-fields.ts';
import { readImpacts } from './impacts.ts';
import { readMoveSounds } from './move-sounds.ts';
import { readParticle } from './particle.ts';
import { readPlacedObjects } from './placed-objects.ts';
import type { UseFact } from './use.ts';

export const USER_TAGS = [...Object.keys(FIXED_FIELDS), 'TRAM', 'BINA'];

/** What lies outside the instance. */
export interface Surroundings {
  readRaw(offset: number, size: number): Uint8Array;
  /** From the `.raw` on Windows, and from the `.sep` on the Mac and in the demo. */
  readChunk(offset: number, size: number): Uint8Array;
  /** Takes damage that costs only a part of the instance. */
  report(damage: Damage): void;
}

const CHUNK_HEADER_SIZE = 8;
const CHUNKS: Record<string, (chunk: Cursor, name: string, around: Surroundings) => UseFact[]> = {
  OBJC: (chunk, _, { report }) => readPlacedObjects(chunk, report),
  SABD: readMoveSounds,
  ONIE: readImpacts,
  PAR3: readParticle,
};

/** The cues that an instance with one of the `USER_TAGS` names. An empty name is no use. */
export function readUser(instance: Instance, name: string, around: Surroundings): UseFact[] {
  const { tag } = instance;
  const uses =
    tag === 'BINA'
      ? readBinary(instance, name, around)
      : tag === 'TRAM'
        ? readAnimation(instance, name, around.readRaw)
        : readFixedFields(tag as keyof typeof FIXED_FIELDS, instance, name);
  return uses.filter(({ target }) => target !== '');
}

/** A BINA instance's name begins with its chunk's tag, reversed. */
function readBinary(instance: Instance, name: string, around: Surroundings): UseFact[] {
  const pointer = instance.read(8);
  const [size, offset] = [pointer.u32(), pointer.u32()];
  const tag = new Cursor(around.readChunk(offset, Math.min(size, 4)), 'its data').tag();
  const read = CHUNKS[tag];
  if (!read) {
    const promised = [...name.slice(0, 4)].reverse().join('');
    if (promised in CHUNKS) throw new Damage(`it holds no ${promised} data, though it is named so`);
    return [];
  }
  const chunk = new Cursor(around.readChunk(offset, size), 'its data').seek(CHUNK_HEADER_SIZE);
  return read(chunk, name.slice(4), around);
}
