import { rateName } from '../../shared/audio/format.ts';
import { NO_CONVERSION, type Conversion } from '../../shared/conversion.ts';
import type { Settings } from '../../shared/settings.ts';

export type Choices = Settings['exportChoices'];

const PLAIN: Choices = {
  ...NO_CONVERSION,
  format: 'pcm',
  folders: 'none',
  names: 'plain',
  tags: true,
  manifest: false,
};

export const PRESETS: Record<string, Choices> = {
  'Plain WAV': PLAIN,
  'For a DAW': { ...PLAIN, rate: 48_000, folders: 'category', manifest: true },
  'For OniSplit': { ...PLAIN, format: 'original', names: 'onisplit' },
  Archive: { ...PLAIN, format: 'original', folders: 'level', manifest: true },
};

/** Null where the choices are the user's own. */
export function presetOf(choices: Choices): string | null {
  const keys = Object.keys(PLAIN) as (keyof Choices)[];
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
