import type { Format } from '../audio/format.ts';
import type { Cursor } from './cursor.ts';
import { Damage } from './damage.ts';
import type { Instance, Layout } from './instance-file.ts';
import { adpcmFormat, FORMAT_TAGS, plainFormat, readWaveFormat, type WaveFormat } from './wave-format.ts';

export interface Sndd {
  flags: number;
  /** The format tag as stored; 0 in the short layout. */
  tag: number;
  /** The stored duration, in sixtieths of a second. */
  ticks: number;
  /** Where the samples lie in the raw data. */
  size: number;
  offset: number;
  /** The short layout doesn't name its codec, so it has two candidates: see `short-codec.ts`. */
  formats: Format[];
}

const [PCM_FLAGS, IMA4_FLAG, TAGGED_FLAG] = [0x3, 0x4, 0x8];
const SHORT_STEREO_FLAG = 0x2;
const SHORT_RATE = 22_050;

export function readSndd(instance: Instance, layout: Layout): Sndd {
  return layout === 'retail' ? readRetail(instance.read(0x40)) : readShort(instance.read(0x10));
}

export function computedTicks(frames: number, rate: number): number {
  return Math.max(1, Math.floor((frames * 60) / rate));
}

/**
 * A stored 0 asks the engine to compute the duration, and a long sound overflows the retail layout's 16 bits. OniSplit
 * counts two samples for each byte of MS ADPCM, block headers too: 1,024 where a block holds 1,012.
 */
export function durationAgrees({ ticks, frames, rate }: { ticks: number; frames: number; rate: number }): boolean {
  const computed = computedTicks(frames, rate);
  const excess = (ticks - computed) & 0xffff;
  return ticks === 0 || excess <= computedTicks((frames * 1024) / 1012 + 12, rate) - computed;
}

function readRetail(cursor: Cursor): Sndd {
  const flags = cursor.u32();
  const wave = readWaveFormat(cursor);
  const formats = [retailFormat(flags, wave, cursor)];
  return { flags, tag: wave.tag, ticks: cursor.seek(0x36).u16(), size: cursor.u32(), offset: cursor.u32(), formats };
}

function retailFormat(flags: number, wave: WaveFormat, cursor: Cursor): Format {
  if (flags & PCM_FLAGS) return pcmFormat(wave);
  if (flags & IMA4_FLAG) return plainFormat('ima4', wave);
  if (!(flags & TAGGED_FLAG)) {
    const cause = flags === 0 ? ', which the WAV import of OniSplit 0.9.99.2 is known to cause' : '';
    throw new Damage(`its header names no way of storing samples (flags ${flags})${cause}`);
  }
  if (wave.tag === FORMAT_TAGS.pcm) return pcmFormat(wave);
  if (wave.tag === FORMAT_TAGS.adpcm) return adpcmFormat(wave, cursor);
  throw new Damage(`its format tag is ${wave.tag}, neither PCM (1) nor MS ADPCM (2)`);
}

function pcmFormat(wave: WaveFormat): Format {
  if (wave.bits !== 8 && wave.bits !== 16) throw new Damage(`it is PCM of ${wave.bits} bits, not 8 or 16`);
  return plainFormat(`pcm${wave.bits}`, wave);
}

function readShort(cursor: Cursor): Sndd {
  const flags = cursor.u32();
  if (!(flags & 1)) throw new Damage(`its header names neither mono nor stereo (flags ${flags})`);
  const shape = { channels: flags & SHORT_STEREO_FLAG ? 2 : 1, rate: SHORT_RATE };
  const formats = [plainFormat('ima4', shape), { ...plainFormat('adpcm', shape), blockSize: 512 * shape.channels }];
  return { flags, tag: 0, ticks: cursor.u32(), size: cursor.u32(), offset: cursor.u32(), formats };
}
