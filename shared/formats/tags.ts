import anyAscii from 'any-ascii';
import { levelList } from '../text.ts';

/** What an exported file says about itself. No clock time, so that exports repeat byte for byte. */
export interface Tags {
  name: string;
  subtitle: string | null;
  category?: string;
  groups: string[];
  levels: number[];
  /** The whole file is a seamless loop. */
  loop: boolean;
  markers?: Marker[];
}

/** A named place in the audio, which editors show on their timeline. */
export interface Marker {
  frame: number;
  name: string;
}

export const SOFTWARE = 'Oni Sounds';
export const DESCRIPTION_SIZE = 256;

/** One line of ASCII for librarians that show a single description. */
export function description({ name, subtitle, groups, levels }: Tags): string {
  const parts = [
    name,
    levels.length > 0 && levelList(levels),
    subtitle,
    groups.length > 0 && `groups: ${groups.join(', ')}`,
  ];
  return asciiLine(parts.filter(Boolean).join(' | ')).slice(0, DESCRIPTION_SIZE - 1);
}

/** For fields that may hold only printable ASCII: “Straße – cœur” becomes "Strasse - coeur". */
export function asciiLine(text: string): string {
  return anyAscii(text).replace(/[^!-~]+/g, ' ');
}
