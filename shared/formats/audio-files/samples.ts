import type { Pcm } from '../../audio/pcm.ts';
import { saturate } from '../../audio/saturate.ts';
import type { ByteSource } from '../byte-source.ts';
import { Damage } from '../damage.ts';
import { bytesOf, type ByteRange, type AudioTrack } from './track.ts';

/** A way of storing each sample by itself, in `width` bytes. */
export interface SampleType {
  name: string;
  width: number;
  /** In the scale of 16-bit samples. */
  read(view: DataView, at: number): number;
}

export const UNSIGNED_BYTE: SampleType = {
  name: '8-bit PCM',
  width: 1,
  read: (view, at) => (view.getUint8(at) - 128) * 256,
};

// Both laws of G.711 store a sign, a 3-bit exponent and a 4-bit mantissa, with some of the bits inverted.
export const MU_LAW: SampleType = {
  name: 'µ-law',
  width: 1,
  read(view, at) {
    const code = ~view.getUint8(at);
    const level = (((code & 15) * 8 + 132) << ((code >> 4) & 7)) - 132;
    return code & 128 ? -level : level;
  },
};

export const A_LAW: SampleType = {
  name: 'A-law',
  width: 1,
  read(view, at) {
    const code = view.getUint8(at) ^ 0x55;
    const exponent = (code >> 4) & 7;
    const level = exponent ? ((code & 15) * 16 + 264) << (exponent - 1) : (code & 15) * 16 + 8;
    return code & 128 ? level : -level;
  },
};

/** The `bits` fill their `width` bytes from the top, so 20-bit samples read as 24-bit ones do. */
export function integers(bits: number, width: number, little: boolean): SampleType {
  const read = new Map<number, SampleType['read']>([
    [1, (view, at) => view.getInt8(at) * 256],
    [2, (view, at) => view.getInt16(at, little)],
    [3, (view, at) => view.getInt16(little ? at + 1 : at, little) + view.getUint8(little ? at : at + 2) / 256],
    [4, (view, at) => view.getInt32(at, little) / 65536],
  ]).get(width);
  if (!read) throw new Damage(`its samples have ${bits} bits, not 8 to 32`);
  return { name: `${bits}-bit PCM`, width, read };
}

export function floats(bits: number, little: boolean): SampleType {
  if (bits !== 32 && bits !== 64) throw new Damage(`its floating-point samples have ${bits} bits, not 32 or 64`);
  return {
    name: `${bits}-bit float`,
    width: bits / 8,
    read: (view, at) => (bits === 32 ? view.getFloat32(at, little) : view.getFloat64(at, little)) * 32768,
  };
}

export function sampleTrack(
  file: ByteSource,
  audio: ByteRange,
  { rate, channels }: Pick<AudioTrack, 'rate' | 'channels'>,
  { name, width, read }: SampleType,
): AudioTrack {
  const frames = Math.floor(audio.size / width / channels);
  function* pieces(): Generator<Pcm> {
    for (const bytes of bytesOf(file, { ...audio, size: frames * width * channels }, width * channels)) {
      const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
      const values = new Float32Array(bytes.length / width);
      for (let i = 0; i < values.length; i++) values[i] = read(view, i * width);
      yield { rate, channels, samples: saturate(values).samples };
    }
  }
  return { codec: name, rate, channels, frames, pieces };
}
