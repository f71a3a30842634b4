import { blockFrames, STANDARD_COEFFICIENTS } from '../../audio/adpcm.ts';
import { frameCount } from '../../audio/decode.ts';
import type { Format } from '../../audio/format.ts';
import type { Layout } from '../instance-file.ts';
import { computedTicks } from '../sndd.ts';
import { FORMAT_TAGS } from '../wave-format.ts';
import { join, u16, u32, zeros, type FieldBytes } from './fields.ts';
import type { Resource } from './resource.ts';

/** The retail layout keeps the duration in 16 bits, which end at 18 minutes and 12 seconds. */
export const MOST_TICKS = 0xffff;

const TAGGED_FLAG = 0x8;
const [SHORT_MONO, SHORT_STEREO] = [1, 3];

/** The retail layout takes MS ADPCM or 16-bit PCM. The short one takes IMA4 (Mac) or MS ADPCM (demo). */
export function soundResource(name: string, format: Format, part: Uint8Array, layout: Layout): Resource {
  const ticks = computedTicks(frameCount(format, part.length), format.rate);
  if (layout === 'retail' && ticks > MOST_TICKS) throw new Error(`${name} is too long for the game`);
  const head =
    layout === 'retail'
      ? join(u32(TAGGED_FLAG), waveFormat(format), u16(ticks))
      : u32(format.channels === 1 ? SHORT_MONO : SHORT_STEREO, ticks);
  return { tag: 'SNDD', name, layout, part, body: (offset) => join(head, u32(part.length, offset)) };
}

function waveFormat({ codec, channels, rate, blockSize, coefficients }: Format): FieldBytes {
  if (codec === 'pcm16') {
    return join(u16(FORMAT_TAGS.pcm, channels), u32(rate, rate * channels * 2), u16(channels * 2, 16, 0), zeros(32));
  }
  if (codec !== 'adpcm' || coefficients) throw new Error('Windows plays only standard MS ADPCM and 16-bit PCM');
  const frames = blockFrames(blockSize, channels);
  return join(
    u16(FORMAT_TAGS.adpcm, channels),
    u32(rate, Math.floor((rate * blockSize) / frames)),
    u16(blockSize, 4, 32, frames, STANDARD_COEFFICIENTS.length / 2, ...STANDARD_COEFFICIENTS),
  );
}
