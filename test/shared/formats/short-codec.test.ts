import { expect, test } from 'vitest';
import { Cursor } from '../../../shared/formats/cursor.ts';
import { settleFormats } from '../../../shared/formats/short-codec.ts';
import { readSndd } from '../../../shared/formats/sndd.ts';
import { bytesOf, sourceOf } from '../../helpers.ts';
import { encodeAdpcm, encodeIma4, noise, stereo, tone } from '../../fixtures/index.ts';

/** The codecs found for the sounds of one file. */
function codecsOf(...sounds) {
  let end = 0;
  const headers = sounds.map(({ data, ticks = 0, flags = 1 }) => {
    const fields = Uint32Array.of(flags, ticks, data.length, (end += data.length) - data.length);
    return readSndd({ read: () => new Cursor(bytesOf(fields), 'test') }, 'short');
  });
  return settleFormats(headers, sourceOf(Buffer.concat(sounds.map(({ data }) => data)))).map(({ codec }) => codec);
}

const mac = { data: encodeIma4(noise(1)) };
const demo = { data: encodeAdpcm(noise(1)) };
/** As IMA4 these bytes last 174 ticks, and as MS ADPCM 182. */
const silent = () => Buffer.alloc(34 * 1000);

test('the data tells the codec, sound by sound', () => {
  expect(codecsOf(mac, demo, mac)).toEqual(['ima4', 'adpcm', 'ima4']);
  const [both, options] = [stereo(tone(), noise(2)), { channels: 2 }];
  expect(codecsOf({ flags: 3, data: encodeIma4(both, options) })).toEqual(['ima4']);
  expect(codecsOf({ flags: 3, data: encodeAdpcm(both, options) })).toEqual(['adpcm']);
});

test('the stored duration settles silence', () => {
  expect(codecsOf({ data: silent(), ticks: 174 }, demo)[0]).toBe('ima4');
  expect(codecsOf({ data: silent(), ticks: 182 }, mac)[0]).toBe('adpcm');
});

test('a long silent opening does not hide what follows', () => {
  expect(codecsOf({ data: Buffer.concat([silent(), mac.data]) }, demo)[0]).toBe('ima4');
});

test("the file's other sounds settle a tiny one", () => {
  const tiny = { data: Buffer.alloc(34), ticks: 1 };
  expect(codecsOf(tiny, mac)[0]).toBe('ima4');
  expect(codecsOf(tiny, demo)[0]).toBe('adpcm');
});

test('damaged IMA4 that passes for MS ADPCM stays IMA4, so that it is reported and not played', () => {
  expect(codecsOf({ data: Buffer.alloc(34 * 4).fill(127, 35, 36) }, mac)[0]).toBe('ima4');
  expect(codecsOf({ data: silent().fill(127, 35, 36), ticks: 174 }, mac)[0]).toBe('ima4');
});

test('a wrong stored duration does not overrule the only codec that fits', () => {
  expect(codecsOf({ ...demo, ticks: 14 })).toEqual(['adpcm']);
  expect(codecsOf({ ...demo, ticks: 14 }, demo)).toEqual(['adpcm', 'adpcm']);
});
