export type Codec = 'adpcm' | 'ima4' | 'pcm8' | 'pcm16';

/** All that is needed to decode stored bytes. */
export interface Format {
  codec: Codec;
  channels: number;
  rate: number;
  /** Bytes of a block of MS ADPCM; 0 for other codecs. */
  blockSize: number;
  /** MS ADPCM's pairs, flattened; null for the standard table and for other codecs. */
  coefficients: number[] | null;
}

export const CODEC_NAMES: Record<Codec, string> = {
  adpcm: 'MS ADPCM',
  ima4: 'IMA4',
  pcm8: '8-bit PCM',
  pcm16: '16-bit PCM',
};

export function formatOf({ codec, channels, rate, blockSize, coefficients }: Format): Format {
  return { codec, channels, rate, blockSize, coefficients };
}

/** Equal for equal formats, and only for them. */
export function formatKey({ codec, channels, rate, blockSize, coefficients }: Format): string {
  return `${codec} ${channels} ${rate} ${blockSize} ${coefficients ?? ''};`;
}

export function channelName(channels: number): string {
  return channels === 1 ? 'mono' : channels === 2 ? 'stereo' : `${channels} channels`;
}

export function rateName(rate: number): string {
  return `${rate / 1000} kHz`;
}

export function formatText(
  { channels, rate, codec }: Pick<Format, 'channels' | 'rate' | 'codec'>,
  between = ' · ',
): string {
  return [channelName(channels), rateName(rate), CODEC_NAMES[codec]].join(between);
}
