import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXTENSIONS, PRIORITIES } from '../../../shared/formats/cues.ts';
import { ambient, group, impulse } from '../../fixtures/index.ts';
import { INSTALLS, SAMPLE } from '../../helpers.ts';
import { contentsOf, open, openGame } from '../open.ts';

const OBJECTS = join(INSTALLS, 'expected/objects');
const ends = ({ min, max }) => [min, max];
const flags = (set) =>
  Object.keys(set)
    .filter((name) => set[name])
    .join(' ');
const priority = (f) => PRIORITIES[f.priority].replace(/^./, (first) => first.toUpperCase());

/** A cue's values in the order of OniSplit's XML. */
const VALUES = {
  group: (f) => [
    [f.volume, f.pitch, flags({ PreventRepeat: f.preventRepeats }), f.channels],
    f.permutations.flatMap((one) => [one.weight, ...ends(one.volume), ...ends(one.pitch), one.sound]),
  ],
  ambient: (f) => [
    [priority(f), flags({ InterruptTracksOnStop: f.cutOnStop, PlayOnce: f.playOnce, CanPan: f.canPan })],
    [f.detailRadius, ...ends(f.detailInterval), ...ends(f.distance)],
    [f.detail, f.base1, f.base2, f.in, f.out, f.maxPlays, f.minOcclusion],
  ],
  impulse: (f) => [
    [f.group, priority(f), ...ends(f.distance), ...ends(f.coneAngle), f.coneAttenuation],
    [f.threshold, f.alternate, f.impactVelocity, f.minOcclusion],
  ],
};

test.each([SAMPLE, join(INSTALLS, 'mac'), join(INSTALLS, 'demo')])('cues read as in OniSplit: %#', async (path) => {
  const { cues } = contentsOf(await open(path));
  const ours = cues.map(({ name, kind, fields }) => [
    `OSBD${name}${EXTENSIONS[kind]}.xml`,
    VALUES[kind](fields).flat().map(String),
  ]);
  const theirs = readdirSync(OBJECTS).map((file) => [
    file,
    Array.from(readFileSync(join(OBJECTS, file), 'utf8').matchAll(/<(\w+)>([^<]*)<\/\1>/g), (leaf) => leaf[2]),
  ]);
  expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(theirs));
});

const fieldsOf = async (cue) => contentsOf(await openGame({ 0: [cue] })).cues[0].fields;

test.each([1, 2, 3, 4, 5, 6])('a group of version %i', async (version) => {
  const permutations = ['a', { sound: 'b', weight: 3, volume: [0.1, 0.2], pitch: [0.7, 1.14] }];
  const fields = await fieldsOf(
    group('g', { version, volume: 0.5, pitch: 2, channels: 2, lastPermutation: 1, permutations }),
  );
  expect(fields).toMatchObject({
    volume: version >= 2 ? 0.5 : 1,
    pitch: version >= 3 ? 2 : 1,
    channels: 2,
    preventRepeats: false,
    repeatsAssumed: version === 4 || version === 5,
    permutations: [{ sound: 'a' }, { sound: 'b', weight: 3, volume: { min: 0.1, max: 0.2 }, pitch: { max: 1.14 } }],
  });
  expect(await fieldsOf(group('g', { version, permutations: [...'abcd'] }))).toMatchObject({
    preventRepeats: version < 6,
    repeatsAssumed: version < 4,
  });
});

test.each([4, 5, 6])('an ambient of version %i', async (version) => {
  const links = { detail: 'd', base1: 'a', base2: 'b', in: 'i', out: 'o' };
  expect(await fieldsOf(ambient('x', { version, flags: 4, limit: 9, minOcclusion: 0.3, ...links }))).toMatchObject({
    ...links,
    canPan: true,
    maxPlays: version >= 5 ? 9 : 3,
    minOcclusion: version >= 6 ? 0.3 : 0,
  });
});

test.each([3, 4, 5, 6])('an impulse of version %i', async (version) => {
  const options = { version, cone: [90, 180, 3], threshold: 2, alternate: 'y', impactVelocity: 7, minOcclusion: 0.3 };
  expect(await fieldsOf(impulse('x', options))).toMatchObject({
    coneAngle: { min: 90, max: 180 },
    coneAttenuation: 3,
    threshold: version >= 4 ? 2 : 0,
    alternate: version >= 4 ? 'y' : '',
    impactVelocity: version >= 5 ? 7 : 0,
    minOcclusion: version >= 6 ? 0.3 : 0,
  });
});
