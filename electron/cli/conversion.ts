/** The options that exports and renders share. */
import { InvalidArgumentError, Option } from 'commander';
import { LOWEST_PEAK, RATES } from '../../shared/conversion.ts';
import { count } from '../../shared/text.ts';
import { say } from './output.ts';

export const CONVERSION_OPTIONS = [
  new Option('--rate <Hz>', 'resample, such as to 44100 or 48000').argParser(rate),
  new Option('--normalize <dBFS>', "bring each file's peak to this level, such as -1").argParser(peak),
];

export function reportClipped(clipped: number): void {
  if (clipped > 0) say(`${count(clipped, 'sample')} clipped. --normalize -1 prevents that.`);
}

function rate(text: string): number {
  if (RATES.map(String).includes(text)) return Number(text);
  throw new InvalidArgumentError(`It takes one of ${RATES.join(', ')}.`);
}

function peak(text: string): number {
  if (/^-?\d*\.?\d+$/.test(text) && Number(text) >= LOWEST_PEAK && Number(text) <= 0) return Number(text);
  throw new InvalidArgumentError(`It takes a number from ${LOWEST_PEAK} to 0, such as -1.`);
}
