import { LIMITS } from '../limits.ts';
import { figure } from '../text.ts';
import { checkLimit, readChecked, readUpTo, type ByteSource } from './byte-source.ts';
import { Cursor, latin1 } from './cursor.ts';
import { Damage } from './damage.ts';

/** `short` is the layout of the Mac and the Windows demo. */
export type Layout = 'retail' | 'short';

export interface Instance {
  index: number;
  tag: string;
  /** As stored, with its tag; null if it has none. */
  name(): string | null;
  /** The first `length` bytes of its data, or all of it if shorter. */
  read(length: number): Cursor;
}

export interface InstanceFile {
  layout: Layout;
  /** Where a `.oni` file's own raw block starts; null for a level file. */
  rawOffset: number | null;
  instances: Instance[];
}

const HEADER_SIZE = 0x40;
const DESCRIPTOR_SIZE = 0x14;
const INSTANCE_HEADER_SIZE = 8;
const RECORD_SIZES = 0x0008_0010_0014_0040n;
const [UNNAMED, PLACEHOLDER] = [1, 2];
const [LEVEL_VERSION, ONI_VERSION, ONIX_VERSION, SWAPPED_VERSION] = ['VR31', 'VR32', 'VR33', /^[123]3RV$/];
const PS2_CHECKSUMS = [0x0003ba70a8dbae11n, 0x0003ba70a8d8ae11n];
const LAYOUTS = new Map<bigint, Layout>([
  [0x0003bcdf33dc271fn, 'retail'],
  [0x0003bcdf23c13061n, 'short'],
]);

/** Reads the tables of a `.dat` or `.oni` file, and lists the instances that have data and one of the tags. */
export function readInstanceFile(file: ByteSource, tags: string[]): InstanceFile {
  const header = new Cursor(readUpTo(file, 0, HEADER_SIZE), 'the header');
  const { layout, single } = identify(header);
  const count = header.u32();
  const dataOffset = header.seek(0x20).u32();
  const [nameOffset, nameSize, rawOffset] = [header.seek(0x28).u32(), header.u32(), header.u32()];

  if (HEADER_SIZE + count * DESCRIPTOR_SIZE > Math.min(file.size, dataOffset)) {
    throw new Damage(`its table of ${figure(count)} instances does not fit in the file`);
  }
  checkLimit('the number of instances', count, LIMITS.instancesPerFile);
  const table = new Cursor(
    file.read(HEADER_SIZE, (single ? Math.min(count, 1) : count) * DESCRIPTOR_SIZE),
    'the table',
  );
  const names = readUpTo(file, nameOffset, single ? 0 : Math.min(nameSize, LIMITS.nameBlockBytes));

  const wanted = new Map(tags.map((tag) => [codeOfTag(tag), tag]));
  const instances = indexesWith(wanted, table).flatMap((index): Instance | [] => {
    const tag = wanted.get(table.seek(index * DESCRIPTOR_SIZE).u32()) as string;
    const offset = table.u32();
    const nameAt = table.u32();
    const size = table.u32();
    const flags = table.u32();
    if (flags & PLACEHOLDER || size === 0 || offset === 0) return [];
    return {
      index,
      tag,
      name: () => (flags & UNNAMED ? null : readName(names, nameAt)),
      read(length) {
        const available = Math.max(0, size - INSTANCE_HEADER_SIZE);
        return new Cursor(readChecked(file, dataOffset + offset, Math.min(length, available)), 'the instance');
      },
    };
  });
  return { layout, rawOffset: single ? rawOffset : null, instances };
}

/** A `.oni` file's resource is named by the file, with `%XX` for characters that file names can't hold. */
export function nameOfOniFile(fileName: string): string {
  return fileName
    .replace(/\.oni$/i, '')
    .normalize()
    .replace(/%([0-9a-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function indexesWith(tags: Map<number, string>, table: Cursor): number[] {
  const indexes: number[] = [];
  for (let index = 0; table.seek(index * DESCRIPTOR_SIZE).remaining > 0; index++) {
    if (tags.has(table.u32())) indexes.push(index);
  }
  return indexes;
}

function codeOfTag(tag: string): number {
  return [...tag].reduce((code, letter) => code * 256 + letter.charCodeAt(0), 0);
}

function identify(header: Cursor): { layout: Layout; single: boolean } {
  const checksum = header.u64();
  const version = header.tag();
  if (PS2_CHECKSUMS.includes(checksum)) throw new Damage('it is a PlayStation 2 file, which is not supported');
  if (version === ONIX_VERSION) throw new Damage('it is an OniX file, which is not supported');
  if (SWAPPED_VERSION.test(version)) throw new Damage('it is a byte-swapped (big-endian) file, which is not supported');
  if (version !== LEVEL_VERSION && version !== ONI_VERSION) throw new Damage('it is not an Oni level or .oni file');
  const layout = LAYOUTS.get(checksum);
  if (!layout) throw new Damage(`it is from an unknown edition (template checksum 0x${checksum.toString(16)})`);
  if (header.u64() !== RECORD_SIZES && version === LEVEL_VERSION) throw new Damage('its header has wrong record sizes');
  return { layout, single: version === ONI_VERSION };
}

function readName(names: Uint8Array, offset: number): string {
  const rest = names.subarray(offset, offset + LIMITS.nameBytes);
  const length = rest.indexOf(0);
  if (length >= 0) return latin1(rest.subarray(0, length));
  checkLimit('the length of its name', rest.length + 1, LIMITS.nameBytes);
  throw new Damage('its name lies past the end of the names in the file');
}
