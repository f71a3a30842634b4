import type { Comparison } from './compare.ts';
import { SILENCE_DB } from './pcm.ts';

/** The verdict as one sentence with its figures. */
export function verdictText(comparison: Comparison): string {
  const { verdict, gainDb, lengthDifference } = comparison;
  const length = `B is ${gapText(lengthDifference)} ${lengthDifference > 0 ? 'longer' : 'shorter'}`;
  switch (verdict) {
    case 'identical':
      return 'Identical, byte for byte.';
    case 'same-samples':
      return 'The same samples in another format.';
    case 'same-recording':
      return `The same recording${manner(gainDb ?? 0, comparison)}: ${figures(comparison)}.`;
    case 'longer':
    case 'shorter':
      return `The same recording, but ${length}: ${figures(comparison)}.`;
    case 'edited':
      return `Alike, but edited${lengthDifference === 0 ? '' : `, and ${length}`}: ${figures(comparison)}.`;
    case 'different':
      return lengthDifference === 0 ? 'Different recordings of the same length.' : `Different recordings: ${length}.`;
  }
}

/** Codecs move the level by less than this many decibels. */
const CODEC_GAIN_DB = 0.5;

function manner(gainDb: number, { residualDb }: Comparison): string {
  if (Math.abs(gainDb) >= CODEC_GAIN_DB) return ' at another gain';
  return residualDb === SILENCE_DB ? '' : ', re-encoded';
}

function figures({ gainDb, residualDb, offset, inverted }: Comparison): string {
  return [
    `gain ${level(gainDb ?? 0)}`,
    residualDb === null || residualDb <= SILENCE_DB ? 'no residual' : `residual ${level(residualDb)}`,
    ...(offset === 0 ? [] : [`starts ${gapText(offset)} ${offset > 0 ? 'later' : 'earlier'} in B`]),
    ...(inverted ? ['polarity inverted'] : []),
  ].join(', ');
}

function level(db: number): string {
  const digits = Math.abs(db).toFixed(1);
  return `${digits === '0.0' ? '' : db > 0 ? '+' : '−'}${digits} dB`;
}

function gapText(signed: number): string {
  const seconds = Math.abs(signed);
  return seconds < 0.1 ? `${Number((seconds * 1000).toPrecision(2))} ms` : `${seconds.toFixed(2)} s`;
}
