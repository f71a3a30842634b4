import {
  EXTENSIONS,
  type AmbientFields,
  type CueFields,
  type GroupFields,
  type ImpulseFields,
  type Interval,
} from '../cues.ts';
import { f32, join, joinAll, tag, terminated, u32, type FieldBytes } from './fields.ts';
import type { Resource } from './resource.ts';

/** The most characters of a name in a cue, a sound's `.aif` included. */
export const LONGEST_NAME = 31;

const VERSION = 6;
const TAGS = { group: 'OSGr', ambient: 'OSAm', impulse: 'OSIm' };

/** `name` has no extension. The chunk is always of the newest version, and serves every platform. */
export function cueResource(name: string, fields: CueFields): Resource {
  const data = fields.kind === 'group' ? group(fields) : fields.kind === 'ambient' ? ambient(fields) : impulse(fields);
  const part = join(tag(TAGS[fields.kind]), u32(4 + data.length, VERSION), data);
  const body = (offset: number): Uint8Array => join(u32(part.length, offset));
  return { tag: 'OSBD', name: name + EXTENSIONS[fields.kind], layout: 'retail', part, body };
}

function group({ volume, pitch, preventRepeats, channels, permutations }: GroupFields): FieldBytes {
  return join(
    f32(volume, pitch),
    u32(Number(preventRepeats), channels, permutations.length),
    joinAll(permutations.flatMap((one) => [u32(one.weight), intervals(one.volume, one.pitch), names(one.sound)])),
  );
}

function ambient(fields: AmbientFields): FieldBytes {
  const flags = Number(fields.cutOnStop) | (Number(fields.playOnce) << 1) | (Number(fields.canPan) << 2);
  return join(
    u32(fields.priority, flags),
    f32(fields.detailRadius),
    intervals(fields.detailInterval, fields.distance),
    names(fields.detail, fields.base1, fields.base2, fields.in, fields.out),
    u32(fields.maxPlays),
    f32(fields.minOcclusion),
  );
}

function impulse(fields: ImpulseFields): FieldBytes {
  return join(
    names(fields.group),
    u32(fields.priority),
    intervals(fields.distance, fields.coneAngle),
    f32(fields.coneAttenuation),
    u32(fields.threshold),
    names(fields.alternate),
    f32(fields.impactVelocity, fields.minOcclusion),
  );
}

function intervals(...all: Interval[]): FieldBytes {
  return f32(...all.flatMap(({ min, max }) => [min, max]));
}

function names(...all: string[]): FieldBytes {
  return joinAll(all.map((name) => terminated(name, LONGEST_NAME + 1)));
}
