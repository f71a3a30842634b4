import type { Database } from 'better-sqlite3';
import { fold } from '../../../../shared/text.ts';
import { textDecoder } from '../../install/text.ts';
import { all } from '../statements.ts';
import type { Draft } from './drafts.ts';

/** The game has one table of subtitles, so an overlay's takes the place of the game's. */
const SUBTITLES = `
  WITH entries AS (SELECT subtitles.rowid AS entry, * FROM subtitles JOIN published ON id = source)
  SELECT key, bytes FROM entries WHERE key != '' AND overlay = (SELECT max(overlay) FROM entries)
  ORDER BY place DESC, entry DESC`;
const TITLES = `
  SELECT titles.level, bytes FROM titles JOIN published ON id = source ORDER BY overlay, place DESC, titles.rowid DESC`;

/** Where a level has several titles, the first counts. */
export function titlesOf(db: Database, encoding: string): Map<number, string> {
  const decode = textDecoder(encoding);
  return new Map(all<{ level: number; bytes: string }>(db, TITLES).map(({ level, bytes }) => [level, decode(bytes)]));
}

/** Where a key has several entries, the one that counts comes last. */
export function subtitlesOf(db: Database): { key: string; bytes: string }[] {
  return all(db, SUBTITLES);
}

/** Gives a function that finds the subtitle of a folded name. */
export function subtitleFinder(db: Database, encoding: string): (name: string) => string | null {
  const decode = textDecoder(encoding);
  return matcher(new Map(subtitlesOf(db).map(({ key, bytes }) => [fold(key), decode(bytes)])));
}

/** Gives each ambient, group and sound its subtitle. */
export function addSubtitles(db: Database, drafts: Draft[], encoding: string): void {
  const entryFor = subtitleFinder(db, encoding);
  // A sound with no entry takes that of an ambient that plays it, by way of its group.
  const inherited = ({ users }: Draft): string | null => users.find(({ text }) => text !== null)?.text ?? null;
  for (const draft of drafts) if (draft.kind === 'ambient') draft.text = entryFor(draft.folded);
  for (const draft of drafts) if (draft.kind === 'group') draft.text = inherited(draft);
  for (const draft of drafts) if (draft.kind === 'sound') draft.text = entryFor(draft.folded) ?? inherited(draft);
}

/** Finds the longest key that starts a name. A key that starts with a digit is compared from the second character. */
function matcher(texts: Map<string, string>): (name: string) => string | null {
  const lengths = [...new Set(Array.from(texts.keys(), (key) => key.length))].sort((a, b) => b - a);
  return (name) => {
    const starts = [!/^\d/.test(name) && name, /^.\d/s.test(name) && name.slice(1)].filter((start) => start !== false);
    for (const length of lengths) {
      for (const start of starts) {
        const text = texts.get(start.slice(0, length));
        if (text !== undefined) return text;
      }
    }
    return null;
  };
}
