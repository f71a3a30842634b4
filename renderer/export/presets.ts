import { rateName } from '../../shared/audio/format.ts';
import type { Conversion } from '../../shared/conversion.ts';
import { PLAIN_WAV } from '../../shared/export.ts';
import type { Settings } from '../../shared/settings.ts';

export type Choices = Settings['exportChoices'];

export const PRESETS: Record<string, Choices> = {
  'Plain WAV': PLAIN_WAV,
  'For a DAW': { ...PLAIN_WAV, rate: 48_000, folders: 'category', manifest: true },
  'For OniSplit': { ...PLAIN_WAV, format: 'original', names: 'onisplit' },
  Archive: { ...PLAIN_WAV, format: 'original', folders: 'level', manifest: true },
};

/** Null where the choices are the user's own. */
export function presetOf(choices: Choices): string | null {
  const keys = Object.keys(PLAIN_WAV) as (keyof Choices)[];
  return Object.keys(PRESETS).find((name) => keys.every((key) => PRESETS[name][key] === choices[key])) ?? null;
}

/** Says what the folded options are set to. */
export function describe({ format, folders, names, tags, manifest, ...conversion }: Choices): string {
  const parts = [
    format === 'original' ? 'The stored bytes' : describePcm(conversion),
    folders !== 'none' && `a folder for each ${folders}`,
    names === 'onisplit' ? 'named for OniSplit to import' : tags && 'tags',
    manifest && 'manifest',
  ];
  return parts.filter(Boolean).join(' · ');
}

export function describePcm({ rate, normalize }: Conversion): string {
  const peak = normalize === null ? '' : `, peak at ${String(normalize).replace('-', '−')} dBFS`;
  return `16-bit WAV at ${rate ? rateName(rate) : 'the stored rate'}${peak}`;
}
