import { Cursor } from './cursor.ts';
import { Damage } from './damage.ts';

export interface Interval {
  min: number;
  max: number;
}

export interface Permutation {
  sound: string;
  weight: number;
  volume: Interval;
  pitch: Interval;
}

export interface GroupFields {
  kind: 'group';
  version: number;
  volume: number;
  pitch: number;
  preventRepeats: boolean;
  /** True where the version stores no flag and the published rules for it disagree. */
  repeatsAssumed: boolean;
  channels: number;
  permutations: Permutation[];
}

export interface AmbientFields {
  kind: 'ambient';
  version: number;
  priority: number;
  cutOnStop: boolean;
  playOnce: boolean;
  canPan: boolean;
  detailRadius: number;
  detailInterval: Interval;
  distance: Interval;
  detail: string;
  base1: string;
  base2: string;
  in: string;
  out: string;
  maxPlays: number;
  minOcclusion: number;
}

export interface ImpulseFields {
  kind: 'impulse';
  version: number;
  group: string;
  priority: number;
  distance: Interval;
  coneAngle: Interval;
  coneAttenuation: number;
  threshold: number;
  alternate: string;
  impactVelocity: number;
  minOcclusion: number;
}

export type CueFields = GroupFields | AmbientFields | ImpulseFields;
export type CueKind = CueFields['kind'];

export const EXTENSIONS: Record<CueKind, string> = { group: '.grp', ambient: '.amb', impulse: '.imp' };
export const PRIORITIES = ['low', 'normal', 'high', 'highest'];

const NAME_SIZE = 32;
const PERMUTATION_SIZE = 0x34;

const CHUNKS = new Map([
  ['OSGr', { oldest: 1, read: readGroup }],
  ['OSAm', { oldest: 4, read: readAmbient }],
  ['OSIm', { oldest: 3, read: readImpulse }],
]);
const NEWEST_VERSION = 6;

/** Reads the chunk that an OSBD instance points to. */
export function readCue(bytes: Uint8Array): CueFields {
  const header = new Cursor(bytes, 'the cue');
  const tag = header.tag();
  const chunk = CHUNKS.get(tag);
  if (!chunk) throw new Damage('its data is not a group, an ambient or an impulse');
  const cursor = new Cursor(header.bytes(Math.min(header.u32(), header.remaining)), 'the cue');
  const version = cursor.u32();
  if (version < chunk.oldest || version > NEWEST_VERSION) {
    throw new Damage(`unknown ${tag} version ${version} (known: ${chunk.oldest} to ${NEWEST_VERSION})`);
  }
  return chunk.read(cursor, version);
}

export function withoutCueExtension(name: string): string {
  return name.replace(/\.(grp|amb|imp)$/i, '');
}

/** The name by which the engine finds a cue. */
export function engineKey(name: string): string {
  return withoutCueExtension(name)
    .replaceAll(' ', '_')
    .slice(0, NAME_SIZE - 1);
}

function readGroup(cursor: Cursor, version: number): GroupFields {
  const volume = version >= 2 ? decimal(cursor) : 1;
  const pitch = version >= 3 ? decimal(cursor) : 1;
  const flags = version >= 6 ? cursor.u32() : undefined; // the upper half is the last permutation played
  const channels = cursor.u32();
  const count = cursor.u32();
  if (count * PERMUTATION_SIZE > cursor.remaining) {
    throw new Damage(`its ${count} permutations reach past the end of the group`);
  }
  const permutations = Array.from({ length: count }, () => ({
    weight: cursor.u32(),
    volume: interval(cursor),
    pitch: interval(cursor),
    sound: cursor.name(NAME_SIZE),
  }));
  // Without the flag, OniSplit and OpenOni go by the count; the wiki goes by the version.
  const preventRepeats = flags === undefined ? count >= 4 : (flags & 1) !== 0;
  const repeatsAssumed = flags === undefined && preventRepeats !== version >= 4;
  return { kind: 'group', version, volume, pitch, preventRepeats, repeatsAssumed, channels, permutations };
}

function readAmbient(cursor: Cursor, version: number): AmbientFields {
  const priority = cursor.u32();
  const flags = cursor.u32();
  return {
    kind: 'ambient',
    version,
    priority,
    cutOnStop: (flags & 1) !== 0,
    playOnce: (flags & 2) !== 0,
    canPan: (flags & 4) !== 0,
    detailRadius: decimal(cursor),
    detailInterval: interval(cursor),
    distance: interval(cursor),
    detail: cursor.name(NAME_SIZE),
    base1: cursor.name(NAME_SIZE),
    base2: cursor.name(NAME_SIZE),
    in: cursor.name(NAME_SIZE),
    out: cursor.name(NAME_SIZE),
    maxPlays: version >= 5 ? cursor.u32() : 3,
    minOcclusion: version >= 6 ? decimal(cursor) : 0,
  };
}

function readImpulse(cursor: Cursor, version: number): ImpulseFields {
  return {
    kind: 'impulse',
    version,
    group: cursor.name(NAME_SIZE),
    priority: cursor.u32(),
    distance: interval(cursor),
    coneAngle: interval(cursor),
    coneAttenuation: decimal(cursor),
    threshold: version >= 4 ? cursor.u32() : 0,
    alternate: version >= 4 ? cursor.name(NAME_SIZE) : '',
    impactVelocity: version >= 5 ? decimal(cursor) : 0,
    minOcclusion: version >= 6 ? decimal(cursor) : 0,
  };
}

/** An f32 as its author typed it: 1.14, not 1.1399999856948853. */
function decimal(cursor: Cursor): number {
  const value = cursor.f32();
  if (!Number.isFinite(value)) throw new Damage(`the field at byte ${cursor.position + 4} is not a number`);
  return Number.isInteger(value) ? value || 0 : Number(value.toPrecision(7));
}

function interval(cursor: Cursor): Interval {
  return { min: decimal(cursor), max: decimal(cursor) };
}
