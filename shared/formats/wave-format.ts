import { HEADER_SIZE, STANDARD_COEFFICIENTS } from '../audio/adpcm.ts';
import type { Codec, Format } from '../audio/format.ts';
import { LIMITS } from '../limits.ts';
import { checkLimit } from './byte-source.ts';
import type { Cursor } from './cursor.ts';
import { Damage } from './damage.ts';

export const FORMAT_TAGS = { pcm: 1, adpcm: 2, float: 3, aLaw: 6, muLaw: 7, ima: 0x11, extensible: 0xfffe };

/** WAVEFORMATEX, which opens both a retail SNDD's format block and a WAV file's `fmt ` chunk. */
export interface WaveFormat {
  tag: number;
  channels: number;
  rate: number;
  blockSize: number;
  bits: number;
}

export function readWaveFormat(cursor: Cursor): WaveFormat {
  const [tag, channels, rate] = [cursor.u16(), cursor.u16(), cursor.u32()];
  cursor.u32(); // bytes a second
  return { tag, channels, rate, blockSize: cursor.u16(), bits: cursor.u16() };
}

export function plainFormat(codec: Codec, { channels, rate }: Pick<WaveFormat, 'channels' | 'rate'>): Format {
  if (channels !== 1 && channels !== 2) throw new Damage(`it has ${channels} channels, not 1 or 2`);
  if (rate === 0) throw new Damage('its sample rate is 0');
  checkLimit('its sample rate', rate, LIMITS.rate);
  return { codec, channels, rate, blockSize: 0, coefficients: null };
}

/** The cursor stands where `readWaveFormat` left it. */
export function adpcmFormat(wave: WaveFormat, cursor: Cursor): Format {
  const format = plainFormat('adpcm', wave);
  if (wave.blockSize < HEADER_SIZE * wave.channels) {
    throw new Damage(`its block size is ${wave.blockSize}, too small for MS ADPCM`);
  }
  cursor.u32(); // extra size, and frames a block, which follow from the block size
  const pairs = cursor.u16();
  if (pairs < 1 || pairs > 7) throw new Damage(`it has ${pairs} coefficient pairs, not 1 to 7`);
  const coefficients: number[] = [];
  while (coefficients.length < pairs * 2) coefficients.push(cursor.s16());
  const standard = STANDARD_COEFFICIENTS.every((value, i) => value === coefficients[i]);
  return { ...format, blockSize: wave.blockSize, coefficients: standard ? null : coefficients };
}
