import { expect, test } from 'vitest';
import { Cursor } from '../../../../shared/formats/cursor.ts';
import { readUser } from '../../../../shared/formats/uses/read-user.ts';
import * as build from '../../../fixtures/index.ts';

/** Reads one built instance, after `spoil` has had its bulk. */
function read({ tag, name, body }, spoil = () => {}) {
  let bulk;
  const store = (bytes) => ((bulk = bytes), spoil(bulk), 0);
  const data = body({ raw: store, sep: store });
  const instance = { tag, read: (length) => new Cursor(data.subarray(0, length), 'the instance') };
  const part = (offset, size) => bulk.subarray(offset, offset + size);
  const problems = [];
  const around = { readRaw: part, readChunk: part, report: ({ message }) => problems.push(message) };
  return [...readUser(instance, name, around).map(({ label, target }) => `${label} > ${target}`), ...problems];
}

const impacts = [
  { impact: 'Step', material: 'Tin', impulse: 'a' },
  { impact: 'Hit', material: 'Tin', impulse: 'b', component: 'damage', modifier: 'light' },
];
const volumes = () =>
  build.soundVolumes([
    { ambient: 'a', position: [0.1, -0.001, 1234.5678] },
    { ambient: 'b', shape: 'box' },
  ]);
const spark = () => build.particle('spark', { variables: 0, events: { start: [{}, { ambient: 'a' }] } });

test.each([1, 2])('impacts of version %i', (version) => {
  expect(read(build.impactEffects(impacts, { version }))).toEqual([
    'Step on Tin > a',
    'Hit on Tin (damage, light) > b',
  ]);
});

test('a position is given to the millimetre', () => {
  expect(read(volumes())).toEqual(['Sound sphere at 0.1, 0, 1234.57 > a', 'Sound box at 0, 0, 0 > b']);
});

test('a damaged object costs no other', () => {
  expect(read(volumes(), (bulk) => bulk.write('EBUC', 0x0c + 0x28 + 0x20))).toEqual([
    'Sound box at 0, 0, 0 > b',
    'sound volume 1 is neither a sphere nor a box',
  ]);
});

test('an older particle is read as version 18', () => {
  expect(read(spark(), (bulk) => bulk.writeUInt16LE(16, 0x0a))).toEqual(['spark: start > a']);
});

test('binary data of another kind names nothing', () => {
  expect(read(build.binary('TMBD', 'materials', Buffer.alloc(40)))).toEqual([]);
});

test.each([
  [spark(), 0x1a, 'its 9 actions reach past the end'],
  [spark(), 0x2a, 'its event "start" runs action 9 of 2'],
  [spark(), 0, 'it holds no PAR3 data'],
  [volumes(), 8, 'unknown version 9'],
  [build.impactEffects(impacts), 8, 'unknown version 9'],
  [build.impactEffects(impacts), 0x1c, 'cut short'],
  [build.impactEffects(impacts), 0x24 + 3 * 0x84 + 2 * 8 + 2 * 0x30 + 2, 'material 9'],
  [build.moveSounds('Pilot', []), 0x0f, 'cut short'],
])('$name with a 9 at byte $1 is damage', (user, offset, cause) => {
  expect(() => read(user, (bulk) => bulk.writeUInt8(9, offset))).toThrow(cause);
});
