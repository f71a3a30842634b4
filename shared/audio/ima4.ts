import { Damage } from '../formats/damage.ts';
import type { Format } from './format.ts';

export const PACKET_SIZE = 34;
export const PACKET_FRAMES = 64;

const LAST_INDEX = 88;
export const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
  130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
  1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
  7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
export const INDEX_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];

/** By step index × 16 + nibble: the signed difference above the low 11 bits, and the next index × 16 in them. */
export const TRANSITIONS = new Int32Array(STEPS.length * 16).map((_, key) => {
  const step = STEPS[key >> 4];
  const difference = (step >> 3) + (key & 4 ? step : 0) + (key & 2 ? step >> 1 : 0) + (key & 1 ? step >> 2 : 0);
  const next = Math.min(LAST_INDEX, Math.max(0, (key >> 4) + INDEX_CHANGES[key & 7]));
  return ((key & 8 ? -difference : difference) << 11) | (next << 4);
});

export function ima4Frames({ channels }: Format, size: number): number {
  return Math.floor(size / PACKET_SIZE / channels) * PACKET_FRAMES;
}

export function checkIma4({ channels }: Format, bytes: Uint8Array): void {
  if (bytes.length % (PACKET_SIZE * channels)) {
    throw new Damage(`its data is not valid IMA4: ${bytes.length} bytes are not a whole number of packets`);
  }
  for (let packet = 0; packet < bytes.length; packet += PACKET_SIZE) {
    const index = bytes[packet + 1] & 127;
    if (index > LAST_INDEX) {
      throw new Damage(
        `its data is not valid IMA4: packet ${packet / PACKET_SIZE} names step ${index}, and the last is ${LAST_INDEX}`,
      );
    }
  }
}

/** `state` holds each channel's running predictor and step. */
export function decodeIma4({ channels }: Format, bytes: Uint8Array, out: Int16Array, state: number[]): void {
  for (let channel = 0; channel < channels; channel++) {
    let sample = state[channel * 2];
    let row = state[channel * 2 + 1];
    let at = channel;
    for (let packet = channel * PACKET_SIZE; packet < bytes.length; packet += PACKET_SIZE * channels) {
      const header = ((bytes[packet] << 24) | (bytes[packet + 1] << 16)) >> 16;
      // The header keeps only nine bits of the predictor, so the running one is better where the two agree.
      if ((header & 127) << 4 !== row || Math.abs((header & ~127) - sample) > 127) {
        sample = header & ~127;
        row = (header & 127) << 4;
      }
      for (let i = (packet + 2) * 2; i < (packet + PACKET_SIZE) * 2; i++, at += channels) {
        const transition = TRANSITIONS[row | ((bytes[i >> 1] >> ((i & 1) * 4)) & 15)];
        sample = (sample + (transition >> 11)) | 0;
        if ((sample << 16) >> 16 !== sample) sample = sample < 0 ? -32768 : 32767;
        row = transition & 2047;
        out[at] = sample;
      }
    }
    state.splice(channel * 2, 2, sample, row);
  }
}

/** The IMA ADPCM of WAV files has a 4-byte header for each channel, then 4 bytes of each channel in turn. */
export function imaBlockFrames(size: number, channels: number): number {
  return Math.max(0, Math.floor(size / 4 / channels) * 8 - 7);
}

export function decodeImaBlock(block: Uint8Array, channels: number): Int16Array {
  const out = new Int16Array(imaBlockFrames(block.length, channels) * channels);
  for (let channel = 0; channel < channels; channel++) {
    let sample = ((block[channel * 4] | (block[channel * 4 + 1] << 8)) << 16) >> 16;
    let row = Math.min(block[channel * 4 + 2], LAST_INDEX) << 4;
    out[channel] = sample;
    for (let i = 0, at = channel + channels; at < out.length; i++, at += channels) {
      const byte = block[(((i >> 3) + 1) * channels + channel) * 4 + ((i >> 1) & 3)];
      const transition = TRANSITIONS[row | ((byte >> ((i & 1) * 4)) & 15)];
      out[at] = sample = Math.max(-32768, Math.min(32767, sample + (transition >> 11)));
      row = transition & 2047;
    }
  }
  return out;
}
