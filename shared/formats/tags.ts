import { levelList } from '../text.ts';

/** What an exported file says about itself. No clock time, so that exports repeat byte for byte. */
export interface Tags {
  name: string;
  subtitle: string | null;
  groups: string[];
  levels: number[];
  /** The whole file is a seamless loop. */
  loop: boolean;
}

export const SOFTWARE = 'Oni Sounds';
export const DESCRIPTION_SIZE = 256;

/** One line of ASCII for librarians that show a single description. */
export function description({ name, subtitle, groups, levels }: Tags): string {
  return [name, levels.length > 0 && levelList(levels), subtitle, groups.length > 0 && `groups: ${groups.join(', ')}`]
    .filter(Boolean)
    .join(' | ')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .replace(/[^ -~]/gu, '?')
    .slice(0, DESCRIPTION_SIZE - 1);
}
