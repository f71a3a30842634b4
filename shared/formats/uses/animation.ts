import { Cursor } from '../cursor.ts';
import type { Instance } from '../instance-file.ts';
import { NAME_SIZE, use, type UseFact } from './use.ts';

const RECORD_SIZE = 0x22;

/** An animation (TRAM) plays impulses at some of its frames. Its records are in the `.raw` in every edition. */
export function readAnimation(
  instance: Instance,
  owner: string,
  readRaw: (offset: number, size: number) => Uint8Array,
): UseFact[] {
  const header = instance.read(0x150);
  const [offset, count] = [header.seek(0x30).u32(), header.seek(0x14c).u32()];
  if (count === 0) return [];
  const records = new Cursor(readRaw(offset, count * RECORD_SIZE), 'the animation');
  return Array.from({ length: count }, () => {
    const target = records.name(NAME_SIZE);
    return use('TRAM', owner, 'frame', 'impulse', target, `${owner} frame ${records.u16()}`);
  });
}
