import type { Layout } from '../instance-file.ts';
import { join, tag, terminated, u16, u32, u64, zeros } from './fields.ts';
import type { Resource } from './resource.ts';

export const CHECKSUMS: Record<Layout, bigint> = { retail: 0x0003bcdf33dc271fn, short: 0x0003bcdf23c13061n };
/** The most characters of a resource's name, with its tag. */
export const LONGEST_FULL_NAME = 63;

const NAME_OFFSET = 0x60;
/** An offset of 0 means "none", so the part starts a little way into the raw block. */
const PART_OFFSET = 32;

export function aligned(size: number): number {
  return Math.ceil(size / 32) * 32;
}

/** A `.oni` file of one resource. */
export function oniFile(resource: Resource): Uint8Array {
  const name = resource.tag + resource.name;
  if (name.length > LONGEST_FULL_NAME) throw new Error(`the name ${resource.name} is too long for the game`);
  const instance = join(u32(1, 0), resource.body(PART_OFFSET));
  const dataOffset = aligned(NAME_OFFSET + name.length + 1);
  const dataSize = aligned(instance.length);
  return join(
    u64(CHECKSUMS[resource.layout]),
    tag('VR32'),
    u16(0x40, 0x14, 0x10, 0x08),
    u32(1, 0, 0),
    u32(dataOffset, dataSize, NAME_OFFSET, name.length + 1, dataOffset + dataSize, PART_OFFSET + resource.part.length),
    zeros(8),
    tag(resource.tag),
    u32(8, 0, instance.length, 0),
    zeros(12),
    terminated(name, dataOffset - NAME_OFFSET),
    instance,
    zeros(dataSize - instance.length + PART_OFFSET),
    resource.part,
  );
}

/**
 * The file names of resources that share a folder. OniSplit takes a resource's name from its file's. Windows and macOS
 * ignore case, so where names differ only in that, the later ones have letters escaped.
 */
export function oniFileNames(resources: Pick<Resource, 'tag' | 'name'>[]): string[] {
  const taken = new Set<string>();
  return resources.map(({ tag, name }) => {
    for (let forced = 0; ; forced++) {
      const letters = [...name].map((letter, i) => (i < forced || UNSAFE.test(letter) ? escaped(letter) : letter));
      const file = `${tag}${letters.join('')}.oni`;
      if (forced < name.length && taken.has(file.toLowerCase())) continue;
      taken.add(file.toLowerCase());
      return file;
    }
  });
}

const UNSAFE = /["*/:<>?\\|%]|[^ -~]/;

function escaped(letter: string): string {
  return `%${letter.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}
