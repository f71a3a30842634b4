import { channelName } from '../../shared/audio/format.ts';
import type { SoundInfo } from '../../shared/model.ts';
import { ENGINE_RATE } from '../../shared/playback/score.ts';
import type { Facet } from '../../shared/search.ts';

type Format = Pick<SoundInfo, 'channels' | 'rate' | 'codec'>;

/** The game's usual format: mono at 22.05 kHz, in MS ADPCM unless the whole install has another codec. */
export function usualFormat(facets: Facet[]): Format {
  const codecs = facets.filter(({ field }) => field === 'codec');
  return {
    channels: 1,
    rate: ENGINE_RATE,
    codec: codecs.length === 1 ? (codecs[0].value as Format['codec']) : 'adpcm',
  };
}

export function hasUnusualFormat(facets: Facet[]): boolean {
  const usual: Record<string, string | number> = usualFormat(facets);
  return facets.some(({ field, value, count }) => field in usual && count > 0 && value !== String(usual[field]));
}

/** Only what differs from the usual format. */
export function shortFormat({ channels, rate, codec }: Format, usual: Format): string {
  const parts = [
    channels !== usual.channels && channelName(channels),
    rate !== usual.rate && `${Math.floor(rate / 1000)}k`,
    codec !== usual.codec && codec.toUpperCase(),
  ];
  return parts.filter(Boolean).join(' ');
}
