/** Checks of the values that options take. */
import { InvalidArgumentError } from 'commander';
import { DEFAULT_ENCODING, ENCODINGS } from '../../shared/formats/subtitles.ts';
import type { Level } from '../../shared/model.ts';

export function numberBetween(least: number, most: number, whole = true): (text: string) => number {
  return (text) => {
    if ((whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) && Number(text) >= least && Number(text) <= most)
      return Number(text);
    throw new InvalidArgumentError(`It takes a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

/**
 * An unset shell variable leaves an empty value, which would mean the current folder. Or it leaves no value, and the
 * next option would be taken as the folder's name.
 */
export function folderPath(text: string): string {
  if (text === '' || text.startsWith('--')) throw new InvalidArgumentError('It takes a path.');
  return text;
}

function filePath(text: string): string {
  if (/^--|(^|[/\\])$/.test(text)) throw new InvalidArgumentError("It takes a file's path, such as take.wav.");
  return text;
}

export function wavPath(text: string): string {
  if (/\.wav$/i.test(filePath(text))) return text;
  throw new InvalidArgumentError('The file is a WAV file, so its name must end in .wav.');
}

export function encodingName(name: string): string {
  try {
    return new TextDecoder(name.replace(/^mac[-_ ]?roman$/i, DEFAULT_ENCODING)).encoding;
  } catch {
    throw new InvalidArgumentError(`It takes ${Object.keys(ENCODINGS).join(', ')} or another standard label.`);
  }
}

export function checkLevel(levels: Level[], wanted: number | undefined): void {
  if (wanted === undefined || levels.some(({ level }) => level === wanted)) return;
  throw new Error(
    `The install has no level ${wanted}. It has: ${levels.map(({ level }) => level).join(', ') || 'none'}.`,
  );
}
