import { TextDecoder } from 'node:util';
import { fold } from '../../../shared/text.ts';
import type { Catalog } from './catalog.ts';
import type { Item } from './items.ts';

export interface Line {
  text: string;
  folded: string;
}

const NOT_ASCII = /[\x80-\xff]/;

export function decodeText(stored: string, decoder: TextDecoder): string {
  return decoder.decode(Buffer.from(stored, 'latin1'));
}

/** An install's subtitles and level titles, in one encoding. */
export class Dialogue {
  /** The stored texts that depend on the encoding. */
  readonly foreign: string[];
  readonly #catalog: Catalog;
  readonly #lines = new Map<string, Line>();
  readonly #titles = new Map<number, string>();
  readonly #keyLengths: number[];
  readonly #found = new Map<Item, Line | null>();

  constructor(catalog: Catalog, encoding: string) {
    this.#catalog = catalog;
    const decoder = new TextDecoder(encoding);
    const subtitles = catalog.indexed.flatMap(({ facts }) => facts.subtitles);
    const titles = catalog.indexed.flatMap(({ facts }) => facts.titles);
    // Backwards, so that the first entry for a key or a level is the one that stays.
    for (const { key, text: stored } of subtitles.toReversed()) {
      const text = decodeText(stored, decoder);
      if (key) this.#lines.set(fold(key), { text, folded: fold(text) });
    }
    for (const { level, title } of titles.toReversed()) this.#titles.set(level, decodeText(title, decoder));
    this.#keyLengths = [...new Set(Array.from(this.#lines.keys(), (key) => key.length))].sort((a, b) => b - a);
    this.foreign = [...subtitles.map(({ text }) => text), ...titles.map(({ title }) => title)].filter((text) =>
      NOT_ASCII.test(text),
    );
  }

  titleOf(level: number): string | null {
    return this.#titles.get(level) || null;
  }

  lineOf(item: Item): Line | null {
    if (this.#lines.size === 0) return null;
    let line = this.#found.get(item);
    if (line === undefined) this.#found.set(item, (line = this.#find(item)));
    return line;
  }

  #find(item: Item): Line | null {
    if (item.kind === 'impulse') return null;
    const own = item.kind === 'group' ? null : this.#entryFor(item.folded);
    if (own || item.kind === 'ambient') return own;
    // A sound with no entry takes that of an ambient that plays it, by way of its group.
    return this.#catalog.links.usersOf(item).reduce<Line | null>((line, user) => line ?? this.lineOf(user), null);
  }

  /** The longest key that starts the name. A key that starts with a digit is compared from the second character. */
  #entryFor(name: string): Line | null {
    const isDigit = (at: number): boolean => name[at] >= '0' && name[at] <= '9';
    for (const length of this.#keyLengths) {
      const line =
        (!isDigit(0) && this.#lines.get(name.slice(0, length))) ||
        (isDigit(1) && this.#lines.get(name.slice(1, length + 1)));
      if (line) return line;
    }
    return null;
  }
}
